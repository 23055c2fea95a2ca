import type { DeliveryFees } from '../../../domain/pricing/pricing';
import type { Database } from '../../platform/database/database';

interface Quote {
  id: string;
  merchantId: string;
  tripKey: string;
}

interface Tables {
  deliveryQuotes: Quote & { fees: string; expiresAt: number };
}

export async function deleteExpiredQuotes(database: Database, now: number): Promise<void> {
  await database.kysely<Tables>().deleteFrom('deliveryQuotes').where('expiresAt', '<=', now).execute();
}

export async function countQuotes(database: Database, merchantId: string): Promise<number> {
  const { count } = await database
    .kysely<Tables>()
    .selectFrom('deliveryQuotes')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('merchantId', '=', merchantId)
    .executeTakeFirstOrThrow();
  return count;
}

export async function insertQuote(
  database: Database,
  quote: Quote,
  fees: DeliveryFees,
  expiresAt: number,
): Promise<void> {
  await database
    .kysely<Tables>()
    .insertInto('deliveryQuotes')
    .values({ ...quote, fees: JSON.stringify(fees), expiresAt })
    .execute();
}

export async function feesOfQuote(database: Database, quote: Quote, now: number): Promise<DeliveryFees | null> {
  const row = await database
    .kysely<Tables>()
    .selectFrom('deliveryQuotes')
    .select('fees')
    .where((is) => is.and(quote))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  return row ? (JSON.parse(row.fees) as DeliveryFees) : null;
}
