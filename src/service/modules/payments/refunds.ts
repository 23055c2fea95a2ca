import type { Context } from '../../context';
import type { StatusChange } from '../ordering/order';
import { gatewayOf, selectAttempts, updateAttempt } from './store/attempts';

/** The debt is saved with the cancellation, so that a crash or a processor's outage only delays the refund. */
export function markRefundsDue({ database }: Context, { order }: StatusChange): void {
  if (order.status !== 'cancelled') return;
  database.run("UPDATE payment_attempts SET state = 'refundDue' WHERE order_id = ? AND +state = 'approved'", [
    order.id,
  ]);
}

export function sendRefunds(context: Context, orderId: string): Promise<void> {
  const { database, tasks, log } = context;
  return tasks.inTurn(`refund ${orderId}`, async () => {
    for (const attempt of selectAttempts(database, "order_id = ? AND state = 'refundDue'", [orderId])) {
      await gatewayOf(context, attempt).refund(attempt);
      updateAttempt(database, { ...attempt, state: 'refunded' });
      log.info(`Refunded a charge for order ${orderId}`);
    }
  });
}

export async function refundOrder(context: Context, { order }: StatusChange): Promise<void> {
  if (order.status === 'cancelled') await sendRefunds(context, order.id);
}
