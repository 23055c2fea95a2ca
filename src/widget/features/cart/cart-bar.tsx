import { ShoppingBag } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import cartText from '../../i18n/en/cart.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { openDialog } from '../../state/shell/dialog-store';
import styles from './cart-dock.module.css';

interface CartBarProps {
  count: number;
  total: string;
  /** Lifts the bar into the top layer, which no ancestor's overflow or transform can hold. */
  isFloating: boolean;
}

export function CartBar({ count, total, isFloating }: CartBarProps): ReactNode {
  const storefront = useStorefront();
  const t = useText(cartText);
  const bar = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    if (isFloating) bar.current?.showPopover?.();
  }, [isFloating]);

  return (
    <div className={styles.berth}>
      <Button
        ref={bar}
        popover={isFloating ? 'manual' : undefined}
        icon={<ShoppingBag />}
        className={styles.bar}
        onClick={() => openDialog(storefront, { kind: 'cart' })}
      >
        {t('cart.view')} <small>{t('cart.count', { count })}</small> <span>{total}</span>
      </Button>
    </div>
  );
}
