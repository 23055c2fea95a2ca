import { MAX_NICKNAME_LENGTH, readLoginName } from '../../../../domain/customer/account';
import type { CallContext } from '../../../context';
import { withLock } from '../../../platform/database/transactions';
import { Refusal } from '../../../platform/refusal';
import { singleLine } from '../../../platform/text/single-line';
import { updateAccount, type Account } from '../store/accounts';
import { accountNamed, createAccount } from './customers';

/** The claims of an id token that Google signed for this client. Rejects any other. */
export type GoogleVerifier = (idToken: string, clientId: string) => Promise<Record<string, unknown>>;

function notConfirmed(): Refusal {
  return new Refusal('refused', 'Google did not confirm that sign-in. Please try again.', {
    reason: 'signInUnconfirmed',
  });
}

function nameIn(claim: unknown): string {
  return typeof claim === 'string' ? singleLine(claim).trim().slice(0, MAX_NICKNAME_LENGTH) : '';
}

async function accountOfClaims(context: CallContext, claims: Record<string, unknown>): Promise<Account> {
  const { restaurant, database } = context;
  const googleId = String(claims.sub);
  const linked = await accountNamed(context, { kind: 'googleId', value: googleId });
  if (linked) return linked;

  const name = readLoginName(String(claims.email));
  if (name?.kind !== 'email' || claims.email_verified !== true) throw notConfirmed();
  const existing = await accountNamed(context, name);
  // Google knows who holds a Gmail or Workspace address today. Any other may have changed hands since it checked.
  if (existing && !name.value.endsWith('@gmail.com') && !claims.hd) {
    throw new Refusal('refused', 'An account already uses this email. Please log in with its password.', {
      reason: 'emailHasPassword',
    });
  }
  const names = { firstName: nameIn(claims.given_name), lastName: nameIn(claims.family_name) };
  const { id } = existing ?? (await createAccount(context, { merchantId: restaurant.id, email: name.value, ...names }));
  return updateAccount(database, id, { googleId });
}

/** The account of whoever Google's id token names, made on first use. */
export async function accountOfGoogle(context: CallContext, idToken: string): Promise<Account> {
  const { restaurant, verifyGoogleToken, log } = context;
  if (!restaurant.googleClientId)
    throw new Refusal('refused', 'This restaurant does not offer that sign-in.', { reason: 'signInOff' });
  const claims = await verifyGoogleToken(idToken, restaurant.googleClientId).catch((error: unknown) => {
    log.info(`A Google sign-in was refused: ${(error as Error).name}`);
    throw notConfirmed();
  });
  return withLock(context, restaurant.id, (context) => accountOfClaims(context, claims));
}
