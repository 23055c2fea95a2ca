import type { Context } from '../../../context';
import { randomId } from '../../../platform/random-id';
import { kitchenOrderOf } from '../../ordering/kitchen-order';
import type { StatusChange } from '../../ordering/order-events';
import { ticketText } from '../ticket';
import { insertWebhook } from './store';

/** A till hears of an order when it is placed, and again only if it is then cancelled. */
export function eventOf({ order, from }: StatusChange): string | null {
  if (order.status === 'placed') return 'order.placed';
  return order.status === 'cancelled' && from !== 'unpaid' ? 'order.cancelled' : null;
}

/** Runs in the order's transaction, so an order and its webhook are saved together or not at all. */
export async function queueWebhook({ database, restaurants, now }: Context, change: StatusChange): Promise<void> {
  const { order } = change;
  const event = eventOf(change);
  const restaurant = event ? restaurants.byId(order.merchantId) : undefined;
  if (!restaurant?.webhook) return;
  const id = randomId();
  const body = JSON.stringify({
    id,
    event,
    merchantId: restaurant.id,
    order: await kitchenOrderOf(database, order),
    ticket: order.status === 'placed' ? ticketText(order, restaurant.name, restaurant.kitchenLanguage) : undefined,
  });
  await insertWebhook(database, {
    id,
    merchantId: restaurant.id,
    orderId: order.id,
    body,
    createdAt: now(),
    dueAt: now(),
  });
}
