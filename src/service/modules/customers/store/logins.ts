import type { Database } from '../../../platform/database/database';
import type { CustomersTable } from './accounts';

interface Tables {
  logins: { tokenHash: string; customerId: string; expiresAt: number };
  customers: CustomersTable;
}

export async function insertLogin(database: Database, login: Tables['logins']): Promise<void> {
  await database.kysely<Tables>().insertInto('logins').values(login).execute();
}

export async function customerOfLogin(
  database: Database,
  merchantId: string,
  tokenHash: string,
  now: number,
): Promise<string | null> {
  const row = await database
    .kysely<Tables>()
    .selectFrom('logins')
    .innerJoin('customers', 'id', 'customerId')
    .select('id')
    .where('tokenHash', '=', tokenHash)
    .where('merchantId', '=', merchantId)
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  return row?.id ?? null;
}

export async function deleteLogin(database: Database, tokenHash: string): Promise<void> {
  await database.kysely<Tables>().deleteFrom('logins').where('tokenHash', '=', tokenHash).execute();
}

export async function deleteOtherLogins(database: Database, customerId: string, keptHash: string): Promise<void> {
  await database
    .kysely<Tables>()
    .deleteFrom('logins')
    .where('customerId', '=', customerId)
    .where('tokenHash', '!=', keptHash)
    .execute();
}

export async function deleteExpiredLogins(database: Database, now: number): Promise<void> {
  await database.kysely<Tables>().deleteFrom('logins').where('expiresAt', '<=', now).execute();
}
