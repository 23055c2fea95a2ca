import type { Context } from '../../context';
import { gatewayOf } from './attempts';
import { attemptsOf, updateAttempt } from './store/attempts';

/** The debt is saved with the cancellation, so that a crash or a processor's outage only delays the refund. */
export async function markRefundsDue({ database }: Context, orderId: string): Promise<void> {
  for (const { id } of await attemptsOf(database, orderId, ['approved'])) {
    await updateAttempt(database, id, { state: 'refundDue' });
  }
}

export function sendRefunds(context: Context, orderId: string): Promise<void> {
  const { database, tasks, log } = context;
  return tasks.inTurn(`refund ${orderId}`, async () => {
    for (const attempt of await attemptsOf(database, orderId, ['refundDue'])) {
      await gatewayOf(context, attempt).refund(attempt);
      await updateAttempt(database, attempt.id, { state: 'refunded' });
      log.info(`Refunded a charge for order ${orderId}`);
    }
  });
}
