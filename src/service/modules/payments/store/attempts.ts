import type { Kysely } from 'kysely';
import type { Database } from '../../../platform/database/database';
import type { Charge } from '../gateway';

export type AttemptState =
  /** Recorded, with no outcome yet. */
  | 'open'
  | 'approved'
  | 'declined'
  /** The processor had not heard of it. It is watched for a while, in case it was only slow to arrive. */
  | 'abandoned'
  | 'refundDue'
  | 'refunded';

export interface Attempt extends Charge {
  merchantId: string;
  provider: string;
  state: AttemptState;
  cardLast4: string;
  createdAt: number;
}

function attempts(database: Database): Kysely<{ paymentAttempts: Attempt }> {
  return database.kysely();
}

export async function insertAttempt(database: Database, attempt: Attempt): Promise<void> {
  await attempts(database).insertInto('paymentAttempts').values(attempt).execute();
}

export async function updateAttempt(
  database: Database,
  id: string,
  changes: Partial<Pick<Attempt, 'state' | 'reference' | 'cardLast4'>>,
): Promise<void> {
  await attempts(database).updateTable('paymentAttempts').set(changes).where('id', '=', id).execute();
}

export function findAttempt(database: Database, id: string): Promise<Attempt | undefined> {
  return attempts(database).selectFrom('paymentAttempts').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Oldest first. An order has few, and naming the state in the query would let SQLite choose the state's index. */
export async function attemptsOf(database: Database, orderId: string, states: AttemptState[]): Promise<Attempt[]> {
  const all = await attempts(database)
    .selectFrom('paymentAttempts')
    .selectAll()
    .where('orderId', '=', orderId)

    .execute();
  return all.filter(({ state }) => states.includes(state)).sort((a, b) => a.createdAt - b.createdAt);
}

/** Charges with no recorded outcome, and refunds not yet sent. */
export function unfinishedAttempts(database: Database): Promise<Attempt[]> {
  return attempts(database)
    .selectFrom('paymentAttempts')
    .selectAll()
    .where('state', 'in', ['open', 'abandoned', 'refundDue'])
    .execute();
}
