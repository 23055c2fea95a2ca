import { MINUTE_MS } from '../../../domain/merchant-time';
import type { Context } from '../../context';
import { Refusal } from '../../platform/refusal';
import type { Restaurant } from '../catalog/restaurant';
import { admit, forgetOldTextCounts } from './admit';
import { Undeliverable, type Channel, type Letter, type Message } from './message';

const RETRY_AFTER_MS = MINUTE_MS;
/** News of an order is of no use much later. */
const LIFETIME_MS = 60 * MINUTE_MS;
/** Shutdown waits for a round, so a long queue goes in several. */
const MESSAGES_PER_ROUND = 25;

/** One at a time, oldest first. A fault that may pass ends the round, so a dead server costs one timeout. */
async function sendDue({ database, post, now, log }: Context, channel: Channel): Promise<void> {
  const carry = post.carriers[channel];
  if (!carry || post.busy.has(channel)) return;
  post.busy.add(channel);
  try {
    for (let sent = 0; sent < MESSAGES_PER_ROUND; sent++) {
      const due = database.get<{ id: number; message: string }>(
        'SELECT id, message FROM outbox WHERE channel = ? AND due_at <= ? ORDER BY id LIMIT 1',
        [channel, now()],
      );
      if (!due) return;
      try {
        await carry(JSON.parse(due.message) as Letter);
      } catch (error) {
        log.error(`A message by ${channel} was not sent`, error);
        if (!(error instanceof Undeliverable)) {
          database.run('UPDATE outbox SET due_at = ? WHERE id = ?', [now() + RETRY_AFTER_MS, due.id]);
          return;
        }
      }
      database.run('DELETE FROM outbox WHERE id = ?', [due.id]);
    }
  } finally {
    post.busy.delete(channel);
  }
}

/** Sends in the background, and tries again for an hour. A message that the caps or settings rule out is dropped. */
export function queueMessage(context: Context, restaurant: Restaurant, message: Message): void {
  const { database, tasks, post, now } = context;
  const admitted = admit(context, restaurant, message);
  if (admitted instanceof Refusal) return;
  const { letter, carry } = admitted;
  if (post.isPrinted) return tasks.start('Printing a message', () => carry(letter));
  const { channel } = letter;
  const times = { due_at: now(), expires_at: now() + LIFETIME_MS };
  database.insert('outbox', { channel, message: JSON.stringify(letter), ...times });
  database.afterCommit(() => tasks.start('The outbox', () => sendDue(context, channel)));
}

export function sweepOutbox(context: Context): void {
  const { database, tasks, now } = context;
  forgetOldTextCounts(context);
  database.run('DELETE FROM outbox WHERE expires_at <= ?', [now()]);
  for (const channel of ['email', 'phone'] as const) tasks.start('The outbox', () => sendDue(context, channel));
}
