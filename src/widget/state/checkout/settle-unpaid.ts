import { isRefusal } from '../../api/client/api-error';
import { fetchOrder, type OrderRecord } from '../../api/ordering/order-info';
import type { OrderRef } from '../../api/ordering/payment';
import { merchantStore } from '../menu/merchant-store';
import { sessionStore } from '../session/session-store';
import type { Storefront } from '../storefront';
import { attemptStore } from './attempt-store';
import { KEPT_ORDERS, placedOrdersStore } from './placed-orders-store';
import { closeAttempt } from './settle-order';

/** Notes an order that was paid apart from checkout. If checkout was holding it, its lines leave the cart. */
export function recordPaid(
  storefront: Storefront,
  order: OrderRef,
  { lines, ...facts }: PaidOrder,
  unpaidId = order.orderId,
): void {
  const { orderId, orderToken } = order;
  storefront.storage.sync();
  const store = placedOrdersStore(storefront);
  const isKnown = store.getState().orders.some((each) => each.orderId === orderId);
  if (!isKnown)
    store.setState(({ orders }) => ({ orders: [{ orderId, orderToken }, ...orders].slice(0, KEPT_ORDERS) }));
  if (attemptStore(storefront).getState().unpaid?.orderId === unpaidId) closeAttempt(storefront, { lines });
  if (!isKnown) storefront.emit('order', { orderId, ...facts, paymentMethod: 'card' });
}

type PaidOrder = Pick<OrderRecord, 'lines' | 'totalCents' | 'orderType'>;

/**
 * Reads the order that a declined card left, which may since have been paid from the account or on another device.
 * Gives its id if so. Rejects when the service cannot be reached.
 */
export async function settleUnpaid(storefront: Storefront): Promise<string | null> {
  const store = attemptStore(storefront);
  const { unpaid, sent } = store.getState();
  const { merchant } = merchantStore(storefront).getState();
  // An unanswered send is asked about by its own id.
  if (!unpaid || !merchant || (sent && !sent.isReported)) return null;
  const { orderId, orderToken } = unpaid;
  if (!orderToken && !sessionStore(storefront).getState().token) return null;
  const order = await fetchOrder(storefront.client, { orderId, orderToken }, merchant.timeZone).catch(
    (error: unknown) => {
      if (!isRefusal(error)) throw error;
    },
  );
  if (!order || order.status === 'unpaid' || store.getState().unpaid?.orderId !== orderId) return null;
  if (order.status === 'cancelled') {
    store.setState({ unpaid: null });
    return null;
  }
  const { lines, totalCents, orderType } = order;
  recordPaid(storefront, unpaid, { lines, totalCents, orderType });
  return orderId;
}
