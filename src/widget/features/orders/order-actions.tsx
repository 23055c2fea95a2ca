import { MapPinned, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { isActive } from '../../../domain/order/order';
import { Button } from '../../../ui/controls/button';
import { deleteOrder } from '../../api/ordering/order-history';
import type { OrderRecord } from '../../api/ordering/order-info';
import { useErrorToast } from '../../blocks/async/use-error-text';
import { DeleteButton } from '../../blocks/forms/delete-button';
import { useText } from '../../i18n/use-text';
import { orderAgain } from '../../state/cart/order-again';
import { attemptStore } from '../../state/checkout/attempt-store';
import { useStorefront } from '../../state/context';
import { navigate } from '../../state/shell/route-store';
import { isOpen } from './order-polling';
import historyText from '../../i18n/en/history.json';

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
