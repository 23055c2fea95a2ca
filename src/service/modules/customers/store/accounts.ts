import type { Generated, Insertable, Kysely, Selectable } from 'kysely';
import type { Customer, NotificationChoices } from '../../../../domain/customer/account';
import type { Database } from '../../../platform/database/database';

/** A customer as the service knows them. It belongs to one restaurant. */
export interface Account extends Customer, NotificationChoices {
  id: string;
  merchantId: string;
  passwordHash: string;
  language: string;
}

export interface CustomersTable extends Omit<Account, 'email' | 'phone' | 'language' | keyof NotificationChoices> {
  email: string | null;
  phone: string | null;
  googleId: string | null;
  language: Generated<string>;
  wantsEmail: Generated<number>;
  wantsSms: Generated<number>;
  createdAt: number;
}

type Row = Selectable<CustomersTable>;

function customers(database: Database): Kysely<{ customers: CustomersTable }> {
  return database.kysely();
}

export async function findAccountBy(
  database: Database,
  match: Partial<Record<'id' | 'merchantId' | 'email' | 'phone' | 'googleId', string>>,
): Promise<Account | undefined> {
  const row = await customers(database)
    .selectFrom('customers')
    .selectAll()
    .where((is) => is.and(match))
    .executeTakeFirst();
  if (!row) return undefined;
  const { email, phone, wantsEmail, wantsSms, googleId: _googleId, createdAt: _createdAt, ...rest } = row;
  return { ...rest, email: email ?? '', phone: phone ?? '', wantsEmail: wantsEmail === 1, wantsSms: wantsSms === 1 };
}

export function findAccount(database: Database, id: string): Promise<Account | undefined> {
  return findAccountBy(database, { id });
}

export async function loadAccount(database: Database, id: string): Promise<Account> {
  const account = await findAccount(database, id);
  if (!account) throw new Error(`There is no customer ${id}`);
  return account;
}

export async function insertAccount(database: Database, row: Insertable<CustomersTable>): Promise<Account> {
  await customers(database).insertInto('customers').values(row).execute();
  return loadAccount(database, row.id);
}

/** A change that is undefined is left out. */
export async function updateAccount(
  database: Database,
  id: string,
  changes: Partial<Omit<Row, 'id' | 'merchantId' | 'createdAt'>>,
): Promise<Account> {
  if (Object.values(changes).some((value) => value !== undefined)) {
    await customers(database).updateTable('customers').set(changes).where('id', '=', id).execute();
  }
  return loadAccount(database, id);
}
