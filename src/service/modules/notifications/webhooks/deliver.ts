import { DAY_MS, MINUTE_MS } from '../../../../domain/merchant-time';
import type { Context } from '../../../context';
import type { StatusChange } from '../../ordering/order';
import { eventOf, nextDue, type OutboxEntry } from './outbox';
import { postSigned } from './post-signed';

const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 10 * MINUTE_MS;
const GIVE_UP_MS = DAY_MS;

function remove({ database }: Context, { id }: OutboxEntry): void {
  database.run('DELETE FROM webhook_outbox WHERE id = ?', [id]);
}

function recordFailure(context: Context, entry: OutboxEntry, status: number | null): void {
  const { database, log, now } = context;
  const isOver = now() - entry.createdAt >= GIVE_UP_MS;
  const cause = status === null ? 'no answer' : `HTTP ${status}`;
  log.error(`The webhook for order ${entry.orderId} failed (${cause})${isOver ? ', and is given up' : ''}`);
  if (isOver) return remove(context, entry);
  const dueAt = now() + Math.min(FIRST_WAIT_MS * 2 ** entry.failures, LONGEST_WAIT_MS);
  database.run('UPDATE webhook_outbox SET failures = failures + 1, due_at = ? WHERE id = ?', [dueAt, entry.id]);
}

/** An entry leaves the outbox only after its answer, so a crash repeats it and never loses it. */
async function deliverDue(context: Context, merchantId: string): Promise<void> {
  const { database, restaurants, now } = context;
  for (let entry; (entry = nextDue(database, merchantId, now()));) {
    const webhook = restaurants.byId(merchantId)?.webhook;
    if (!webhook) return void database.run('DELETE FROM webhook_outbox WHERE merchant_id = ?', [merchantId]);
    const status = await postSigned(webhook, entry.body, now());
    if (status !== null && status >= 200 && status < 300) remove(context, entry);
    else recordFailure(context, entry, status);
    if (status !== null) continue;
    // The receiver is away. Waiting out a time-out for each entry in turn would hold up shutdown.
    const postpone = 'UPDATE webhook_outbox SET due_at = max(due_at, ?) WHERE merchant_id = ?';
    database.run(postpone, [now() + FIRST_WAIT_MS, merchantId]);
    return;
  }
}

/** Nobody waits for it: a slow receiver must delay neither an order nor the other sweeps. */
function startDelivery(context: Context, merchantId: string): void {
  const { tasks } = context;
  const name = `Webhooks of ${merchantId}`;
  tasks.start(name, () => tasks.inTurn(name, () => deliverDue(context, merchantId)));
}

export function sendWebhook(context: Context, change: StatusChange): void {
  if (eventOf(change)) startDelivery(context, change.order.merchantId);
}

export function retryWebhooks(context: Context): void {
  for (const { id } of context.restaurants.all()) startDelivery(context, id);
}
