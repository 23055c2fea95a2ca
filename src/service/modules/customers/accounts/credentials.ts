import type { LoginName } from '../../../../domain/account';
import type { CallContext } from '../../../context';
import { countingFailures, ofAddress, ofSubject } from '../../../platform/limits/allowance';
import { PER_ADDRESS, PER_SUBJECT } from '../../../platform/limits/limits';
import { redeemCode, spendTicket } from './codes';
import { accountNamed, createAccount, loadAccount, ownAccount, updateAccount, type Account } from './customers';
import { accountRefusal } from './faults';
import { endAllLogins } from './logins';
import { hashPassword, matchesHash } from './passwords';

async function checkPassword(context: CallContext, { id, passwordHash }: Account, password: string): Promise<void> {
  const allowances = [
    ofAddress(context, PER_ADDRESS.wrongPasswords),
    // Counted per password, so a reset lets the owner back in at once.
    ofSubject(context, PER_SUBJECT.wrongPasswords, id + passwordHash),
  ];
  await countingFailures(allowances, async () => {
    const isRight = await matchesHash(password, passwordHash);
    // The password may have been reset while this one was being hashed.
    const isCurrent = loadAccount(context.database, id).passwordHash === passwordHash;
    if (!isRight || !isCurrent) throw accountRefusal('wrongPassword');
  });
}

export async function authenticate(context: CallContext, name: LoginName, password: string): Promise<Account> {
  const lookups = ofAddress(context, PER_ADDRESS.accountLookups);
  lookups.check();
  const account = accountNamed(context, name);
  if (!account) {
    lookups.add();
    throw accountRefusal('unknownLogin');
  }
  await checkPassword(context, account, password);
  return account;
}

export async function register(
  context: CallContext,
  name: LoginName,
  ticket: string,
  password: string,
): Promise<Account> {
  spendTicket(context, name, ticket);
  const passwordHash = await hashPassword(password);
  if (accountNamed(context, name)) throw accountRefusal('taken');
  return createAccount(context, { merchantId: context.restaurant.id, [name.kind]: name.value, passwordHash });
}

/** Ends every login, and unlinks Google: whoever else had a way in loses it. */
export async function resetPassword(
  context: CallContext,
  name: LoginName,
  ticket: string,
  password: string,
): Promise<void> {
  spendTicket(context, name, ticket);
  const hash = await hashPassword(password);
  const account = accountNamed(context, name);
  if (!account) throw accountRefusal('unknownLogin');
  context.database.transaction(() => {
    updateAccount(context.database, account.id, { password_hash: hash, google_id: null });
    endAllLogins(context, account.id);
  });
}

/** Ends every login but the caller's. */
export async function replacePassword(context: CallContext, oldPassword: string, newPassword: string): Promise<void> {
  const { database, caller } = context;
  const account = ownAccount(context);
  await checkPassword(context, account, oldPassword);
  const hash = await hashPassword(newPassword);
  database.transaction(() => {
    if (ownAccount(context).passwordHash !== account.passwordHash) throw accountRefusal('wrongPassword');
    updateAccount(database, account.id, { password_hash: hash });
    endAllLogins(context, account.id, caller.token);
  });
}

export function replaceLoginName(context: CallContext, name: LoginName, code: string): Account {
  const { id } = ownAccount(context);
  spendTicket(context, name, redeemCode(context, name, code));
  const holder = accountNamed(context, name);
  if (holder && holder.id !== id) throw accountRefusal('taken');
  return updateAccount(context.database, id, { [name.kind]: name.value });
}
