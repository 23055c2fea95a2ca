import { ReceiptText } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { isActive } from '../../../domain/order/order';
import { List, ListRow } from '../../../ui/display/list';
import type { Client } from '../../api/client/client';
import { fetchVisibleOrder, type OrderRecord } from '../../api/ordering/order-info';
import type { OrderRef } from '../../api/ordering/payment';
import { useQuery } from '../../blocks/async/use-query';
import { useStatusText } from '../../blocks/order/order-timeline';
import { useText } from '../../i18n/use-text';
import { placedOrdersStore } from '../../state/checkout/placed-orders-store';
import { useStore, useStorefront } from '../../state/context';
import { useMerchant } from '../../state/menu/merchant-store';
import { sessionStore } from '../../state/session/session-store';
import { navigate } from '../../state/shell/route-store';

import completeText from '../../i18n/en/complete.json';

const POLL_MS = 30_000;

function LiveOrder({ orderId, orderToken }: OrderRef): ReactNode {
  const t = useText(completeText);
  const storefront = useStorefront();
  const { timeZone } = useMerchant();
  const statusText = useStatusText();

  const read = (client: Client): Promise<OrderRecord | null> =>
    fetchVisibleOrder(client, { orderId, orderToken }, timeZone);
  const { data: order } = useQuery(orderId, read, () => POLL_MS);
  const isDone = order !== undefined && !(order && isActive(order.status));

  useEffect(() => {
    if (!isDone) return;
    placedOrdersStore(storefront).setState(({ orders }) => ({
      orders: orders.map((each) => (each.orderId === orderId ? { ...each, isDone } : each)),
    }));
  }, [storefront, orderId, isDone]);

  if (!order || isDone) return null;
  return (
    <List>
      <ListRow
        leading={<ReceiptText />}
        title={t('complete.live', { number: order.number, status: statusText(order.status, order) })}
        onClick={() => navigate(storefront, `/complete/${encodeURIComponent(orderId)}`)}
      />
    </List>
  );
}

/** A link to each order from this browser, until it is done. */
export function LiveOrders(): ReactNode {
  const orders = useStore(placedOrdersStore, (state) => state.orders);
  const isLoggedIn = useStore(sessionStore, (state) => state.token !== '');
  return orders.map(
    (each) => !each.isDone && (each.orderToken || isLoggedIn) && <LiveOrder key={each.orderId} {...each} />,
  );
}
