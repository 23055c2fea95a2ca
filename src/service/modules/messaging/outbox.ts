import { MINUTE_MS } from '../../../domain/time/merchant-time';
import type { Context } from '../../context';
import { afterCommit } from '../../platform/database/transactions';
import { Refusal } from '../../platform/refusal';
import type { Restaurant } from '../catalog/restaurant';
import { admit, forgetOldTextCounts } from './admit';
import { Undeliverable, type Channel, type Message } from './message';
import { addToOutbox, deleteExpiredLetters, deleteLetter, oldestDueLetter, postponeLetter } from './store';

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
      const due = await oldestDueLetter(database, channel, now());
      if (!due) return;
      try {
        await carry(due.letter);
      } catch (error) {
        log.error(`A message by ${channel} was not sent`, error);
        if (!(error instanceof Undeliverable)) return await postponeLetter(database, due.id, now() + RETRY_AFTER_MS);
      }
      await deleteLetter(database, due.id);
    }
  } finally {
    post.busy.delete(channel);
  }
}

/** Sends in the background, and tries again for an hour. A message that the caps or settings rule out is dropped. */
export async function queueMessage(context: Context, restaurant: Restaurant, message: Message): Promise<void> {
  const { database, tasks, post, now } = context;
  const admitted = await admit(context, restaurant, message);
  if (admitted instanceof Refusal) return;
  const { letter, carry } = admitted;
  if (post.isPrinted) return afterCommit(context, () => tasks.start('Printing a message', () => carry(letter)));
  await addToOutbox(database, letter, now(), now() + LIFETIME_MS);
  afterCommit(context, (context) => tasks.start('The outbox', () => sendDue(context, letter.channel)));
}

export async function sweepOutbox(context: Context): Promise<void> {
  const { database, tasks, now } = context;
  await forgetOldTextCounts(context);
  await deleteExpiredLetters(database, now());
  for (const channel of ['email', 'phone'] as const) tasks.start('The outbox', () => sendDue(context, channel));
}
