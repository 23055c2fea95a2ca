import type { Database } from '../../platform/database/database';

interface Tables {
  kitchenSessions: { digest: string; usedAt: number };
  kitchenDevices: { digest: string };
  kitchenAlerts: { orderId: string };
}

export async function saveSession(database: Database, digest: string, usedAt: number): Promise<void> {
  await database.kysely<Tables>().insertInto('kitchenSessions').values({ digest, usedAt }).execute();
}

export async function renewSession(database: Database, digest: string, usedAt: number): Promise<void> {
  await database.kysely<Tables>().updateTable('kitchenSessions').set({ usedAt }).where('digest', '=', digest).execute();
}

export function findSession(database: Database, digest: string): Promise<{ usedAt: number } | undefined> {
  return database
    .kysely<Tables>()
    .selectFrom('kitchenSessions')
    .select('usedAt')
    .where('digest', '=', digest)
    .executeTakeFirst();
}

export async function deleteSession(database: Database, digest: string): Promise<void> {
  await database.kysely<Tables>().deleteFrom('kitchenSessions').where('digest', '=', digest).execute();
}

export async function deleteSessionsLastUsedBy(database: Database, instant: number): Promise<void> {
  await database.kysely<Tables>().deleteFrom('kitchenSessions').where('usedAt', '<=', instant).execute();
}

export async function saveDevice(database: Database, digest: string): Promise<void> {
  await database.kysely<Tables>().insertInto('kitchenDevices').values({ digest }).execute();
}

export async function isKnownDevice(database: Database, digest: string): Promise<boolean> {
  const row = await database
    .kysely<Tables>()
    .selectFrom('kitchenDevices')
    .select('digest')
    .where('digest', '=', digest)
    .executeTakeFirst();
  return row !== undefined;
}

/** False when the owner had already been told of the order. */
export async function markAlerted(database: Database, orderId: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await database
    .kysely<Tables>()
    .insertInto('kitchenAlerts')
    .values({ orderId })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}
