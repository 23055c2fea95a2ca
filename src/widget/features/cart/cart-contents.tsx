import { ShoppingBag } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { itemCount, validLines, type Cart } from '../../../domain/menu/cart';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { Notice } from '../../../ui/feedback/notice';
import { PriceBreakdown } from '../../blocks/order/price-breakdown';
import cartText from '../../i18n/en/cart.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { changeCart } from '../../state/cart/cart';
import { useOrderDraft } from '../../state/cart/order-draft';
import { CartRow } from './cart-line';
import styles from './cart.module.css';

/** The lines and their price. `children` go between the two, when there is something in the cart. */
export function CartContents({ children }: { children?: ReactNode }): ReactNode {
  const storefront = useStorefront();
  const t = useText(cartText);
  const { cart, breakdown } = useOrderDraft('cart');
  const box = useRef<HTMLDivElement>(null);
  const pressed = useRef<Element>(null);
  const [emptied, setEmptied] = useState<Cart>();
  if (emptied && cart.length > 0) setEmptied(undefined);

  // Removing a line removes the button that had the focus, which would send a keyboard back to the top of the page.
  useLayoutEffect(() => {
    if (pressed.current?.isConnected === false) box.current?.focus({ preventScroll: true });
    pressed.current = null;
  }, [cart]);

  function empty(): void {
    changeCart(storefront, () => []);
    setEmptied(cart);
  }

  const undo = emptied && (
    <Button variant="secondary" small onClick={() => changeCart(storefront, () => emptied)}>
      {t('cart.undo')}
    </Button>
  );
  const removeUnavailable = (
    <Button variant="link" onClick={() => changeCart(storefront, validLines)}>
      {t('cart.removeUnavailable')}
    </Button>
  );

  return (
    <div
      ref={box}
      tabIndex={-1}
      className={styles.contents}
      onClickCapture={(event) => (pressed.current = (event.target as Element).closest('button'))}
    >
      {cart.length === 0 ? (
        <EmptyState icon={<ShoppingBag />} action={undo}>
          {t('cart.empty')}
        </EmptyState>
      ) : (
        <>
          <div className={styles.summary}>
            {t('cart.count', { count: itemCount(cart) })}
            <Button variant="link" onClick={empty}>
              {t('cart.clear')}
            </Button>
          </div>
          {cart.some((line) => line.invalid) && (
            <Notice tone="warning" action={removeUnavailable}>
              {t('cart.unavailable')}
            </Notice>
          )}
          <ul aria-label={t('cart.title')}>
            {cart.map((line, index) => (
              // Not the line's key, which an edit changes: the row must stay to take the focus back.
              <CartRow key={`${line.dish.id} ${index}`} line={line} />
            ))}
          </ul>
          {children}
          <PriceBreakdown breakdown={breakdown} />
        </>
      )}
    </div>
  );
}
