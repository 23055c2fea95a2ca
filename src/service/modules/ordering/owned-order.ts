import type { CallContext } from '../../context';
import { requireLogin } from '../../platform/http/caller';
import { Refusal } from '../../platform/refusal';
import { isSameSecret } from '../../platform/secrets';
import type { Order } from './order';
import { findOrder } from './store/orders';

/** An order of the caller's, by login or by the order's token. Somebody else's looks the same as none. */
export async function ownedOrder({ database, restaurant, caller }: CallContext, orderId: string): Promise<Order> {
  if (!caller.orderToken) requireLogin(caller);
  const order = await findOrder(database, restaurant.id, orderId);
  const isTheirs = caller.customerId !== null && order?.customerId === caller.customerId;
  if (order && (isTheirs || isSameSecret(caller.orderToken, order.token))) return order;
  throw new Refusal('notFound', 'We could not find that order.', { reason: 'orderUnknown' });
}
