import { MapPinned, RotateCcw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isActive } from '../../../domain/order/order';
import { Button } from '../../../ui/controls/button';
import { Countdown } from '../../../ui/display/countdown';
import { deleteOrder } from '../../api/ordering/order-history';
import type { OrderRecord } from '../../api/ordering/order-info';
import { DeleteButton } from '../../blocks/forms/delete-button';
import { useErrorToast } from '../../blocks/async/use-error-text';
import historyText from '../../i18n/en/history.json';
import { useText } from '../../i18n/use-text';
import { attemptStore } from '../../state/checkout/attempt-store';
import { useStorefront } from '../../state/context';
import { orderAgain } from '../../state/cart/order-again';
import { navigate } from '../../state/shell/route-store';
import { isOpen } from './order-polling';

interface OrderActionsProps {
  order: OrderRecord;
  onDeleted: () => void;
  /** More buttons, which come before the bin. */
  children?: ReactNode;
}

/** What an order's status allows, apart from paying. */
export function OrderActions({ order, onDeleted, children }: OrderActionsProps): ReactNode {
  const t = useText(historyText);
  const storefront = useStorefront();
  const showError = useErrorToast();
  const { id, status, number } = order;

  async function remove(): Promise<void> {
    await deleteOrder(storefront.client, id);
    attemptStore(storefront).setState(({ unpaid }) => ({ unpaid: unpaid?.orderId === id ? null : unpaid }));
    onDeleted();
  }

  const track = (): void => navigate(storefront, `/orderMap?orderId=${encodeURIComponent(id)}`);
  return (
    <>
      {isActive(status) && order.orderType === 'delivery' && (
        <Button small icon={<MapPinned />} onClick={track}>
          {t('orders.track')}
        </Button>
      )}
      {!isOpen(order) && (
        <Button small icon={<RotateCcw />} onClick={() => void orderAgain(storefront, order).catch(showError)}>
          {t('orders.again')}
        </Button>
      )}
      {children}
      {!isActive(status) && (
        <DeleteButton name={t('orders.number', { number })} onDelete={() => void remove().catch(showError)} />
      )}
    </>
  );
}

/** By this device's clock, so it only informs: the service decides whether an order can still be paid. */
export function TimeToPay({ expiresAt, onEnd }: { expiresAt: number; onEnd: () => void }): ReactNode {
  const t = useText(historyText);
  const [leftMs] = useState(() => expiresAt - Date.now());
  return (
    <p style={{ color: 'var(--os-warning)', fontWeight: 600 }}>
      {t('orders.timeToPay')} <Countdown ms={leftMs} onEnd={onEnd} />
    </p>
  );
}
