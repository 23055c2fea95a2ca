import { COOKING_LEAD_MINUTES } from '../../../domain/order/order';
import { MINUTE_MS } from '../../../domain/time/merchant-time';
import type { KitchenOrder } from '../../../wire/staff/kitchen-order';

/** Below 0 once it is late. */
export function minutesLeft({ readyAt }: KitchenOrder, now: number): number {
  return Math.round((readyAt - now) / MINUTE_MS);
}

/** Once accepted, such an order is kept apart from what is on the stove. */
export function isForLater(order: KitchenOrder, now: number): boolean {
  return order.isScheduled && minutesLeft(order, now) > COOKING_LEAD_MINUTES;
}
