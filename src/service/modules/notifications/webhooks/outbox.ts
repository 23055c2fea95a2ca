import type { Context } from '../../../context';
import { kitchenOrderOf } from '../../ordering/kitchen-order';
import type { StatusChange } from '../../ordering/order';
import { ticketText } from '../ticket';
import { randomId } from '../../../platform/random-id';
import type { Database } from '../../../platform/database/sqlite-file';

export interface OutboxEntry {
  id: string;
  orderId: string;
  body: string;
  createdAt: number;
  failures: number;
}

/** A till hears of an order when it is placed, and again only if it is then cancelled. */
export function eventOf({ order, from }: StatusChange): string | null {
  if (order.status === 'placed') return 'order.placed';
  return order.status === 'cancelled' && from !== 'unpaid' ? 'order.cancelled' : null;
}

/** Runs in the order's transaction, so an order and its webhook are saved together or not at all. */
export function queueWebhook({ database, restaurants, now }: Context, change: StatusChange): void {
  const { order } = change;
  const event = eventOf(change);
  const restaurant = event ? restaurants.byId(order.merchantId) : undefined;
  if (!restaurant?.webhook) return;
  const id = randomId();
  const body = JSON.stringify({
    id,
    event,
    merchantId: restaurant.id,
    order: kitchenOrderOf(database, order),
    ticket: order.status === 'placed' ? ticketText(order, restaurant.name) : undefined,
  });
  const row = { id, merchant_id: restaurant.id, order_id: order.id, body, created_at: now(), due_at: now() };
  database.insert('webhook_outbox', row);
}

/** A cancellation waits for its order's first webhook. Entries that keep failing go last, and hold up no others. */
export function nextDue(database: Database, merchantId: string, now: number): OutboxEntry | undefined {
  return database.get(
    `SELECT id, order_id AS orderId, body, created_at AS createdAt, failures FROM webhook_outbox AS entry
     WHERE merchant_id = ? AND due_at <= ?
       AND NOT EXISTS (SELECT 1 FROM webhook_outbox WHERE order_id = entry.order_id AND position < entry.position)
     ORDER BY failures, position LIMIT 1`,
    [merchantId, now],
  );
}

export function countFailingWebhooks(database: Database, merchantId: string): number {
  const sql = 'SELECT count(*) AS count FROM webhook_outbox WHERE merchant_id = ? AND failures > 0';
  return database.get<{ count: number }>(sql, [merchantId])?.count ?? 0;
}
