import type { Database } from '../../../platform/database/database';
import type { Order } from '../order';
import { ACTIVE_STATUSES, countOrders, fromOrders, orderTables, readOrders, type OrderQuery } from './tables';

const FILTERS = {
  all: (query) => query,
  active: (query) => query.where('status', 'in', ACTIVE_STATUSES),
  completed: (query) => query.where('status', '=', 'completed'),
  unpaid: (query, now) => query.where('status', '=', 'unpaid').where('expiresAt', '>', now),
  activeDeliveries: (query) => query.where('status', 'in', ACTIVE_STATUSES).where('type', '=', 'delivery'),
} satisfies Record<string, (query: OrderQuery, now: number) => OrderQuery>;

export type HistoryFilter = keyof typeof FILTERS;

/** Newest first. It names no merchant, so that the customer's index is the only one that SQLite can choose. */
export async function historyPage(
  database: Database,
  { customerId, filter, now }: { customerId: string; filter: HistoryFilter; now: number },
  { page, size }: { page: number; size: number },
): Promise<{ orders: Order[]; total: number }> {
  const shown = FILTERS[filter](
    fromOrders(database).where('customerId', '=', customerId).where('isHidden', '=', 0),
    now,
  );
  const paged = shown
    .orderBy('createdAt', 'desc')
    .orderBy('rowid', 'desc')
    .limit(size)
    .offset((page - 1) * size);
  return { orders: await readOrders(paged), total: await countOrders(shown) };
}

export async function isHidden(database: Database, id: string): Promise<boolean> {
  return (await countOrders(fromOrders(database).where('id', '=', id).where('isHidden', '=', 1))) > 0;
}

export async function markHidden(database: Database, id: string): Promise<void> {
  await orderTables(database).updateTable('orders').set({ isHidden: 1 }).where('id', '=', id).execute();
}

export async function orderNumbers(database: Database, ids: string[]): Promise<Map<string, number>> {
  const rows =
    ids.length > 0 ? await fromOrders(database).select(['id', 'number']).where('id', 'in', ids).execute() : [];
  return new Map(rows.map(({ id, number }) => [id, number]));
}
