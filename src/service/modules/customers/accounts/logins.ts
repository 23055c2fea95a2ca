import { DAY_MS } from '../../../../domain/time/merchant-time';
import type { Context } from '../../../context';
import { randomToken } from '../../../platform/random-id';
import { sha256 } from '../../../platform/secrets';
import { customerOfLogin, deleteExpiredLogins, deleteLogin, deleteOtherLogins, insertLogin } from '../store/logins';

const LOGIN_LIFETIME_MS = 90 * DAY_MS;

/** Returns the token. Only its hash is kept, so a copy of the database logs nobody in. */
export async function startLogin({ database, now }: Context, customerId: string): Promise<string> {
  const token = randomToken();
  await insertLogin(database, { tokenHash: sha256(token), customerId, expiresAt: now() + LOGIN_LIFETIME_MS });
  return token;
}

/** Null for a token that is unknown, expired or another restaurant's. */
export function customerOfToken({ database, now }: Context, merchantId: string, token: string): Promise<string | null> {
  return customerOfLogin(database, merchantId, sha256(token), now());
}

export function endLogin({ database }: Context, token: string): Promise<void> {
  return deleteLogin(database, sha256(token));
}

export function endAllLogins({ database }: Context, customerId: string, exceptToken = ''): Promise<void> {
  return deleteOtherLogins(database, customerId, sha256(exceptToken));
}

export function forgetExpiredLogins({ database, now }: Context): Promise<void> {
  return deleteExpiredLogins(database, now());
}
