import { randomInt } from 'node:crypto';
import { AVATAR_COUNT, type Customer, type LoginName, type NotificationChoices } from '../../../../domain/account';
import type { CallContext, Context } from '../../../context';
import { requireLogin } from '../../../platform/http/caller';
import { randomId } from '../../../platform/random-id';
import type { Database, SqlValue } from '../../../platform/database/sqlite-file';

/** A customer as the service knows them. It belongs to one restaurant. */
export interface Account extends Customer, NotificationChoices {
  id: string;
  merchantId: string;
  passwordHash: string;
  language: string;
}

type Row = Omit<Account, keyof NotificationChoices> & Record<keyof NotificationChoices, number>;

/** The columns that may change, by their names in the table. */
type Changes = Partial<
  Record<
    'email' | 'phone' | 'google_id' | 'password_hash' | 'nickname' | 'avatar' | 'language' | `wants_${'email' | 'sms'}`,
    SqlValue
  >
>;

function selectAccount(database: Database, where: string, values: string[]): Account | undefined {
  const row = database.get<Row>(
    `SELECT id, merchant_id AS merchantId, coalesce(email, '') AS email, coalesce(phone, '') AS phone, nickname,
       first_name AS firstName, last_name AS lastName, avatar, password_hash AS passwordHash, language,
       wants_email AS wantsEmail, wants_sms AS wantsSms
     FROM customers WHERE ${where}`,
    values,
  );
  return row && { ...row, wantsEmail: row.wantsEmail === 1, wantsSms: row.wantsSms === 1 };
}

export function findAccount(database: Database, id: string): Account | undefined {
  return selectAccount(database, 'id = ?', [id]);
}

export function loadAccount(database: Database, id: string): Account {
  const account = findAccount(database, id);
  if (!account) throw new Error(`There is no customer ${id}`);
  return account;
}

/** The logged-in caller's. Anyone else is refused. */
export function ownAccount({ database, caller }: CallContext): Account {
  return loadAccount(database, requireLogin(caller));
}

export function accountNamed(
  { database, restaurant }: CallContext,
  { kind, value }: LoginName | { kind: 'google_id'; value: string },
): Account | undefined {
  return selectAccount(database, `merchant_id = ? AND ${kind} = ?`, [restaurant.id, value]);
}

export function createAccount(
  { database, now }: Context,
  fields: Partial<Omit<Account, 'language' | keyof NotificationChoices>> & { merchantId: string },
): Account {
  const { id = randomId(), passwordHash = '', nickname = '', firstName = '', lastName = '' } = fields;
  database.insert('customers', {
    id,
    merchant_id: fields.merchantId,
    email: fields.email || null,
    phone: fields.phone || null,
    password_hash: passwordHash,
    nickname,
    first_name: firstName,
    last_name: lastName,
    avatar: fields.avatar ?? randomInt(AVATAR_COUNT),
    created_at: now(),
  });
  return loadAccount(database, id);
}

/** A change that is undefined is left out. */
export function updateAccount(database: Database, id: string, changes: Changes): Account {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const columns = given.map(([column]) => `${column} = ?`).join();
  if (columns) database.run(`UPDATE customers SET ${columns} WHERE id = ?`, [...given.map(([, value]) => value), id]);
  return loadAccount(database, id);
}
