import { ORDER_STATUSES, type OrderStatus } from '../../../domain/order';
import type { Context } from '../../context';
import { Refusal } from '../../platform/refusal';
import { AFTER_COMMIT, IN_TRANSACTION } from '../../app/reactions';
import type { Order, StatusChange } from './order';
import { loadOrder } from './store/orders';

/** Forward only. Steps may be skipped, except payment; completed and cancelled are final. */
function canMove(from: OrderStatus, to: OrderStatus): boolean {
  if (from === 'unpaid') return to === 'placed' || to === 'cancelled';
  return from !== 'completed' && ORDER_STATUSES.indexOf(to) > ORDER_STATUSES.indexOf(from);
}

/** Adds to the timeline and tells the listeners. Call it in the transaction that made the change. */
export function recordStatus(context: Context, change: StatusChange): void {
  const { database, tasks, log } = context;
  const { id, status } = change.order;
  database.insert('order_timeline', { order_id: id, status, at: context.now() });
  for (const listener of IN_TRANSACTION) listener(context, change);
  database.afterCommit(() => {
    log.info(`Order ${id} is ${status}`);
    for (const listener of AFTER_COMMIT) tasks.start(`${listener.name} for ${id}`, () => listener(context, change));
  });
}

/** The only way that an order's status changes. Asking for the status that it already has does nothing. */
export function changeStatus(context: Context, orderId: string, status: OrderStatus, cancelReason = ''): Order {
  const { database } = context;
  return database.transaction(() => {
    const before = loadOrder(database, orderId);
    if (before.status === status) return before;
    if (!canMove(before.status, status)) {
      throw new Refusal('refused', `This order is ${before.status}, so it cannot become ${status}.`);
    }
    const update = 'UPDATE orders SET status = ?, cancel_reason = ?, expires_at = NULL WHERE id = ?';
    database.run(update, [status, cancelReason, orderId]);
    const order = { ...before, status, cancelReason, expiresAt: null };
    recordStatus(context, { order, from: before.status });
    return order;
  });
}
