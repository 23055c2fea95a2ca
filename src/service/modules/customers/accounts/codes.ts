import { randomInt } from 'node:crypto';
import { CODE_LENGTH, RESEND_AFTER_MS, type LoginName } from '../../../../domain/account';
import { MINUTE_MS } from '../../../../domain/merchant-time';
import { toAscii } from '../../../../domain/typed-input';
import type { CallContext } from '../../../context';
import { ofAddress, ofSubject, spend } from '../../../platform/limits/allowance';
import { PER_ADDRESS, PER_SUBJECT } from '../../../platform/limits/limits';
import { sendMessage } from '../../messaging/send-message';
import { wording } from '../../messaging/wording';
import { randomToken } from '../../../platform/random-id';
import { Refusal } from '../../../platform/refusal';
import { sha256 } from '../../../platform/secrets';
import { accountRefusal } from './faults';

const LIFETIME_MINUTES = 10;
const LIFETIME_MS = LIFETIME_MINUTES * MINUTE_MS;
const MAX_TRIES = 5;
const ROW = 'merchant_id = ? AND login_name = ?';

/** A new code replaces the last one, and its ticket. */
export async function sendCode(context: CallContext, name: LoginName, language: string): Promise<void> {
  const { database, restaurant, now } = context;
  const key = [restaurant.id, name.value];
  const last = database.get<{ sent_at: number }>(`SELECT sent_at FROM codes WHERE ${ROW}`, key);
  const waitSeconds = last ? Math.ceil((last.sent_at + RESEND_AFTER_MS - now()) / 1000) : 0;
  if (waitSeconds > 0) {
    throw new Refusal('tooManyRequests', `We have just sent a code. You can ask for another in ${waitSeconds} s.`);
  }
  const recipient = ofSubject(context, PER_SUBJECT.codes, name.value);
  spend(ofAddress(context, PER_ADDRESS.codes), recipient);

  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
  database.run('REPLACE INTO codes (merchant_id, login_name, code_hash, sent_at, expires_at) VALUES (?, ?, ?, ?, ?)', [
    ...key,
    sha256(code),
    now(),
    now() + LIFETIME_MS,
  ]);
  const say = wording(context, language);
  const values = { code, restaurant: restaurant.name, minutes: LIFETIME_MINUTES };
  try {
    await sendMessage(context, restaurant, {
      channel: name.kind,
      to: name.value,
      subject: say('code.subject', values),
      text: say('code.text', values),
    });
  } catch (error) {
    // Nothing arrived, so the customer need not wait to ask again. Tries already made at it stay counted.
    if (database.run(`DELETE FROM codes WHERE ${ROW} AND tries = 0`, key) > 0) recipient.add(-1);
    throw error;
  }
}

/** Uses the code up, and returns a ticket that proves it was right. Never call it in a transaction: tries must stick. */
export function redeemCode(context: CallContext, name: LoginName, typed: string): string {
  const { database, restaurant, now } = context;
  const misses = ofAddress(context, PER_ADDRESS.wrongCodes);
  misses.check();
  const ticket = randomToken();
  const key = [restaurant.id, name.value];
  const redeemed = database.run(
    `UPDATE codes SET code_hash = NULL, ticket_hash = ?, expires_at = ?
     WHERE ${ROW} AND code_hash = ? AND tries < ? AND expires_at > ?`,
    [sha256(ticket), now() + LIFETIME_MS, ...key, sha256(toAscii(typed).replace(/[\s-]/g, '')), MAX_TRIES, now()],
  );
  if (redeemed > 0) return ticket;
  misses.add();
  database.run(`UPDATE codes SET tries = tries + 1 WHERE ${ROW}`, key);
  throw accountRefusal('wrongCode');
}

export function spendTicket({ database, restaurant, now }: CallContext, name: LoginName, ticket: string): void {
  const sql = `DELETE FROM codes WHERE ${ROW} AND ticket_hash = ? AND expires_at > ?`;
  if (database.run(sql, [restaurant.id, name.value, sha256(ticket), now()]) === 0) throw accountRefusal('staleTicket');
}
