import { DAY_MS } from '../../../../domain/merchant-time';
import type { Context } from '../../../context';
import { randomToken } from '../../../platform/random-id';
import { sha256 } from '../../../platform/secrets';

const LOGIN_LIFETIME_MS = 90 * DAY_MS;

/** Returns the token. Only its hash is kept, so a copy of the database logs nobody in. */
export function startLogin({ database, now }: Context, customerId: string): string {
  const token = randomToken();
  const expiresAt = now() + LOGIN_LIFETIME_MS;
  database.insert('logins', { token_hash: sha256(token), customer_id: customerId, expires_at: expiresAt });
  return token;
}

/** Null for a token that is unknown, expired or another restaurant's. */
export function customerOfToken({ database, now }: Context, merchantId: string, token: string): string | null {
  if (!token) return null;
  const row = database.get<{ id: string }>(
    `SELECT id FROM logins JOIN customers ON id = customer_id
     WHERE token_hash = ? AND merchant_id = ? AND expires_at > ?`,
    [sha256(token), merchantId, now()],
  );
  return row?.id ?? null;
}

export function endLogin({ database }: Context, token: string): void {
  database.run('DELETE FROM logins WHERE token_hash = ?', [sha256(token)]);
}

export function endAllLogins({ database }: Context, customerId: string, exceptToken = ''): void {
  database.run('DELETE FROM logins WHERE customer_id = ? AND token_hash <> ?', [customerId, sha256(exceptToken)]);
}

export function forgetExpiredLogins({ database, now }: Context): void {
  for (const table of ['logins', 'codes']) database.run(`DELETE FROM ${table} WHERE expires_at <= ?`, [now()]);
}
