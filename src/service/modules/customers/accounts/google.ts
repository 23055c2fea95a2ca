import type { JWTPayload } from 'jose';
import { MAX_NICKNAME_LENGTH, readLoginName } from '../../../../domain/account';
import type { CallContext } from '../../../context';
import { singleLine } from '../../../platform/text/single-line';
import { Refusal } from '../../../platform/refusal';
import { accountNamed, createAccount, updateAccount, type Account } from './customers';

const GOOGLE_KEYS_URL = 'https://www.googleapis.com/oauth2/v3/certs';

function notConfirmed(): Refusal {
  return new Refusal('refused', 'Google did not confirm that sign-in. Please try again.');
}

async function verifiedClaims(context: CallContext, idToken: string): Promise<JWTPayload> {
  const { restaurant, env, memo, database, now, log } = context;
  const { createRemoteJWKSet, jwtVerify } = await import('jose');
  // One key set per service, which caches the keys.
  const keys = memo.of(database, 'googleKeys', () =>
    createRemoteJWKSet(new URL(env.GOOGLE_KEYS_URL || GOOGLE_KEYS_URL)),
  );
  try {
    const { payload } = await jwtVerify(idToken, keys, {
      algorithms: ['RS256'],
      issuer: ['https://accounts.google.com', 'accounts.google.com'],
      audience: restaurant.googleClientId,
      requiredClaims: ['sub', 'exp'],
      currentDate: new Date(now()),
      clockTolerance: 60,
    });
    return payload;
  } catch (error) {
    log.info(`A Google sign-in was refused: ${(error as Error).name}`);
    throw notConfirmed();
  }
}

function nameIn(claim: unknown): string {
  return typeof claim === 'string' ? singleLine(claim).trim().slice(0, MAX_NICKNAME_LENGTH) : '';
}

/** The account of whoever Google's id token names, made on first use. */
export async function accountOfGoogle(context: CallContext, idToken: string): Promise<Account> {
  const { restaurant, database } = context;
  if (!restaurant.googleClientId) throw new Refusal('refused', 'This restaurant does not offer that sign-in.');
  const claims = await verifiedClaims(context, idToken);
  const googleId = String(claims.sub);
  const linked = accountNamed(context, { kind: 'google_id', value: googleId });
  if (linked) return linked;

  const name = readLoginName(String(claims.email));
  if (name?.kind !== 'email' || claims.email_verified !== true) throw notConfirmed();
  const existing = accountNamed(context, name);
  // Google knows who holds a Gmail or Workspace address today. Any other may have changed hands since it checked.
  if (existing && !name.value.endsWith('@gmail.com') && !claims.hd) {
    throw new Refusal('refused', 'An account already uses this email. Please log in with its password.');
  }
  const names = { firstName: nameIn(claims.given_name), lastName: nameIn(claims.family_name) };
  const { id } = existing ?? createAccount(context, { merchantId: restaurant.id, email: name.value, ...names });
  return updateAccount(database, id, { google_id: googleId });
}
