import type { Generated, Insertable, Selectable } from 'kysely';
import type { Database } from '../../../platform/database/database';

interface Tables {
  webhookOutbox: {
    position: Generated<number>;
    id: string;
    merchantId: string;
    orderId: string;
    body: string;
    createdAt: number;
    failures: Generated<number>;
    dueAt: number;
  };
}

export type OutboxEntry = Selectable<Tables['webhookOutbox']>;

export async function insertWebhook(database: Database, entry: Insertable<Tables['webhookOutbox']>): Promise<void> {
  await database.kysely<Tables>().insertInto('webhookOutbox').values(entry).execute();
}

/** A cancellation waits for its order's first webhook. Entries that keep failing go last, and hold up no others. */
export function nextDue(database: Database, merchantId: string, now: number): Promise<OutboxEntry | undefined> {
  return database
    .kysely<Tables>()
    .selectFrom('webhookOutbox as entry')
    .selectAll()
    .where('merchantId', '=', merchantId)
    .where('dueAt', '<=', now)
    .where((is) =>
      is.not(
        is.exists(
          is
            .selectFrom('webhookOutbox as earlier')
            .select('earlier.id')
            .whereRef('earlier.orderId', '=', 'entry.orderId')
            .whereRef('earlier.position', '<', 'entry.position'),
        ),
      ),
    )
    .orderBy('failures')
    .orderBy('position')
    .limit(1)
    .executeTakeFirst();
}

export async function merchantsWithWebhooksDue(database: Database, now: number): Promise<string[]> {
  const rows = await database
    .kysely<Tables>()
    .selectFrom('webhookOutbox')
    .select('merchantId')
    .distinct()
    .where('dueAt', '<=', now)
    .execute();
  return rows.map(({ merchantId }) => merchantId);
}

export async function countFailure(database: Database, { id, failures }: OutboxEntry, dueAt: number): Promise<void> {
  await database
    .kysely<Tables>()
    .updateTable('webhookOutbox')
    .set({ failures: failures + 1, dueAt })
    .where('id', '=', id)
    .execute();
}

export async function postponeWebhooks(database: Database, merchantId: string, dueAt: number): Promise<void> {
  await database
    .kysely<Tables>()
    .updateTable('webhookOutbox')
    .set({ dueAt })
    .where('merchantId', '=', merchantId)
    .where('dueAt', '<', dueAt)
    .execute();
}

export async function deleteWebhooks(
  database: Database,
  match: { id: string } | { merchantId: string },
): Promise<void> {
  await database
    .kysely<Tables>()
    .deleteFrom('webhookOutbox')
    .where((is) => is.and(match))
    .execute();
}

export async function countFailingWebhooks(database: Database, merchantId: string): Promise<number> {
  const { count } = await database
    .kysely<Tables>()
    .selectFrom('webhookOutbox')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('merchantId', '=', merchantId)
    .where('failures', '>', 0)
    .executeTakeFirstOrThrow();
  return count;
}
