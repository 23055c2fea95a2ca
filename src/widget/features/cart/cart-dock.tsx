import { useRef, useState, type ReactNode } from 'react';
import { itemCount } from '../../../domain/menu/cart';
import { formatCents } from '../../../domain/pricing/money';
import { VisuallyHidden } from '../../../ui/display/visually-hidden';
import cartText from '../../i18n/en/cart.json';
import { useText } from '../../i18n/use-text';
import { useStore } from '../../state/context';
import { dialogStore } from '../../state/shell/dialog-store';
import { useOrderDraft } from '../../state/cart/order-draft';
import { CartBar } from './cart-bar';
import { CartContents } from './cart-contents';
import styles from './cart-dock.module.css';
import { CheckoutButton } from './checkout-button';
import { useIsHidden } from './use-is-hidden';
import { useIsStranded } from './use-is-stranded';

/** The cart beside the menu: a rail in a wide element and a bottom bar in a narrow one. */
export function CartDock({ children }: { children?: ReactNode }): ReactNode {
  const t = useText(cartText);
  const { cart, breakdown } = useOrderDraft('cart');
  const dock = useRef<HTMLDivElement>(null);
  const isStranded = useIsStranded(dock);
  const rail = useRef<HTMLElement>(null);
  // A phone would spend part of each tap on Add drawing a rail that it never shows.
  const isRailHidden = useIsHidden(rail);
  const isCovered = useStore(dialogStore, ({ open }) => open.length > 0);
  // The bar outlasts the last line, as the cart's dialog hands the focus back to it.
  const [wasFilled, setWasFilled] = useState(false);
  if (cart.length > 0 && !wasFilled) setWasFilled(true);
  const count = itemCount(cart);
  const total = formatCents(breakdown.totalCents);
  // Behind a modal dialog nothing is announced, so the news waits until it closes.
  const news = t('cart.announce', { count, total });
  const [announced, setAnnounced] = useState(news);
  if (!isCovered && announced !== news) setAnnounced(news);

  return (
    <div ref={dock} className={styles.dock}>
      <section ref={rail} aria-label={t('cart.title')} className={styles.rail}>
        <h2>{t('cart.title')}</h2>
        {!isRailHidden && <CartContents>{children}</CartContents>}
        {!isRailHidden && <CheckoutButton />}
      </section>
      {wasFilled && <CartBar count={count} total={total} isFloating={isStranded && cart.length > 0} />}
      <VisuallyHidden aria-live="polite" aria-atomic>
        {announced}
      </VisuallyHidden>
    </div>
  );
}
