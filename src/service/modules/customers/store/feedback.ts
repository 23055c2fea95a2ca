import type { Generated, Insertable } from 'kysely';
import type { Feedback } from '../../../../domain/customer/account';
import type { Database } from '../../../platform/database/database';

interface Tables {
  feedback: Feedback & { id: Generated<number>; merchantId: string; customerId: string | null; createdAt: number };
}

export async function insertFeedback(database: Database, row: Insertable<Tables['feedback']>): Promise<void> {
  await database.kysely<Tables>().insertInto('feedback').values(row).execute();
}

/** Newest first. */
export function listFeedback(
  database: Database,
  merchantId: string,
  count = 100,
): Promise<(Feedback & { id: number; createdAt: number })[]> {
  return database
    .kysely<Tables>()
    .selectFrom('feedback')
    .select(['id', 'name', 'contact', 'kind', 'content', 'createdAt'])
    .where('merchantId', '=', merchantId)
    .orderBy('id', 'desc')
    .limit(count)
    .execute();
}
