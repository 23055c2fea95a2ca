import type { Database } from '../../../platform/database/database';

export interface CodeKey {
  merchantId: string;
  loginName: string;
}

/** A row holds a code, and then the ticket that the code was traded for. */
interface Code {
  codeHash: string | null;
  ticketHash: string | null;
  tries: number;
  sentAt: number;
  expiresAt: number;
}

interface Tables {
  codes: CodeKey & Code;
}

export function findCode(database: Database, key: CodeKey): Promise<Code | undefined> {
  return database
    .kysely<Tables>()
    .selectFrom('codes')
    .selectAll()
    .where((is) => is.and(key))
    .executeTakeFirst();
}

export async function saveCode(database: Database, key: CodeKey, code: Code): Promise<void> {
  await database
    .kysely<Tables>()
    .insertInto('codes')
    .values({ ...key, ...code })
    .onConflict((conflict) => conflict.columns(['merchantId', 'loginName']).doUpdateSet(code))
    .execute();
}

/** Whether there was one that matched and had not expired. */
export async function deleteCode(database: Database, match: CodeKey & Partial<Code>, now: number): Promise<boolean> {
  const { numDeletedRows } = await database
    .kysely<Tables>()
    .deleteFrom('codes')
    .where((is) => is.and(match))
    .where('expiresAt', '>', now)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export async function deleteExpiredCodes(database: Database, now: number): Promise<void> {
  await database.kysely<Tables>().deleteFrom('codes').where('expiresAt', '<=', now).execute();
}
