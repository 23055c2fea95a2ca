import { DAY_MS } from '../../../domain/merchant-time';
import type { CallContext, Context } from '../../context';
import { countingFailures } from '../../platform/limits/allowance';
import { randomToken } from '../../platform/random-id';
import { Refusal } from '../../platform/refusal';
import { isSameSecret, sha256 } from '../../platform/secrets';
import { guessAllowances, rememberDevice } from './devices';

/** Counted from the last use, so a tablet is never logged out in the middle of a shift. */
const IDLE_LIFETIME_MS = 30 * DAY_MS;

function digestOf({ restaurant }: CallContext, token: string): string {
  return sha256(JSON.stringify([token, restaurant.id, restaurant.kitchenPassword]));
}

export async function openSession(
  context: CallContext,
  password: string,
  deviceKey: string,
): Promise<{ token: string; deviceKey: string }> {
  const { database, restaurant, now } = context;
  if (!restaurant.kitchenPassword) throw new Refusal('notFound', 'The kitchen page is off for this restaurant.');
  await countingFailures(guessAllowances(context, deviceKey), () => {
    if (!isSameSecret(password.trim(), restaurant.kitchenPassword)) throw new Refusal('refused', 'Wrong password.');
  });
  const token = randomToken();
  database.insert('kitchen_sessions', { digest: digestOf(context, token), used_at: now() });
  return { token, deviceKey: rememberDevice(context, deviceKey) };
}

export function requireSession(context: CallContext): void {
  const { database, caller } = context;
  const [digest, now] = [digestOf(context, caller.token), context.now()];
  const session = database.get<{ usedAt: number }>(
    'SELECT used_at AS usedAt FROM kitchen_sessions WHERE digest = ? AND used_at > ?',
    [digest, now - IDLE_LIFETIME_MS],
  );
  if (!session) throw new Refusal('loginRequired', 'Please log in to the kitchen.');
  if (now - session.usedAt < DAY_MS) return;
  // As a task, so that a full disk does not hide the orders that are already there.
  context.tasks.start('Renewing a kitchen session', () =>
    database.run('UPDATE kitchen_sessions SET used_at = ? WHERE digest = ?', [now, digest]),
  );
}

export function closeSession(context: CallContext): void {
  context.database.run('DELETE FROM kitchen_sessions WHERE digest = ?', [digestOf(context, context.caller.token)]);
}

export function forgetIdleSessions({ database, now }: Context): void {
  database.run('DELETE FROM kitchen_sessions WHERE used_at <= ?', [now() - IDLE_LIFETIME_MS]);
}
