import type { Feedback } from '../../../../domain/account';
import type { CallContext } from '../../../context';
import { ofAddress, spend } from '../../../platform/limits/allowance';
import { PER_ADDRESS } from '../../../platform/limits/limits';
import { Refusal } from '../../../platform/refusal';
import type { Database } from '../../../platform/database/sqlite-file';

export function saveFeedback(context: CallContext, feedback: Feedback): void {
  const { database, restaurant, caller, now } = context;
  if (!feedback.content) throw new Refusal('refused', 'Please write your message.');
  spend(ofAddress(context, PER_ADDRESS.feedback));
  const origin = { merchant_id: restaurant.id, customer_id: caller.customerId, created_at: now() };
  database.insert('feedback', { ...feedback, ...origin });
}

/** Newest first. */
export function listFeedback(
  database: Database,
  merchantId: string,
  count = 100,
): (Feedback & { id: number; createdAt: number })[] {
  return database.all(
    `SELECT id, name, contact, kind, content, created_at AS createdAt FROM feedback
     WHERE merchant_id = ? ORDER BY id DESC LIMIT ?`,
    [merchantId, count],
  );
}
