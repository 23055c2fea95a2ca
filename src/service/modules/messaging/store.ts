import type { Generated } from 'kysely';
import type { Database } from '../../platform/database/database';
import type { Channel, Letter } from './message';

interface Tables {
  outbox: { id: Generated<number>; channel: Channel; message: string; dueAt: number; expiresAt: number };
  textCounts: { phone: string; day: number; count: number };
}

export async function addToOutbox(database: Database, letter: Letter, dueAt: number, expiresAt: number): Promise<void> {
  const row = { channel: letter.channel, message: JSON.stringify(letter), dueAt, expiresAt };
  await database.kysely<Tables>().insertInto('outbox').values(row).execute();
}

export async function oldestDueLetter(
  database: Database,
  channel: Channel,
  now: number,
): Promise<{ id: number; letter: Letter } | undefined> {
  const row = await database
    .kysely<Tables>()
    .selectFrom('outbox')
    .select(['id', 'message'])
    .where('channel', '=', channel)
    .where('dueAt', '<=', now)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return row && { id: row.id, letter: JSON.parse(row.message) as Letter };
}

export async function postponeLetter(database: Database, id: number, dueAt: number): Promise<void> {
  await database.kysely<Tables>().updateTable('outbox').set({ dueAt }).where('id', '=', id).execute();
}

export async function deleteLetter(database: Database, id: number): Promise<void> {
  await database.kysely<Tables>().deleteFrom('outbox').where('id', '=', id).execute();
}

export async function deleteExpiredLetters(database: Database, now: number): Promise<void> {
  await database.kysely<Tables>().deleteFrom('outbox').where('expiresAt', '<=', now).execute();
}

/** False, and nothing is counted, when the day's count has reached `max`. */
export async function countText(database: Database, phone: string, day: number, max: number): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await database
    .kysely<Tables>()
    .insertInto('textCounts')
    .values({ phone, day, count: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['phone', 'day'])
        .doUpdateSet((is) => ({ count: is('textCounts.count', '+', 1) }))
        .where('textCounts.count', '<', max),
    )
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

export async function deleteTextCountsBefore(database: Database, day: number): Promise<void> {
  await database.kysely<Tables>().deleteFrom('textCounts').where('day', '<', day).execute();
}
