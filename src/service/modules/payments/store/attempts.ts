import type { Context } from '../../../context';
import type { Database, SqlParameters } from '../../../platform/database/sqlite-file';
import type { Charge, Gateway } from '../gateway';
import { createTestGateway } from '../../../adapters/test-gateway/test-gateway';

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

/** `clauses` is the SQL after WHERE, with marks for every value. */
export function selectAttempts(database: Database, clauses: string, parameters: SqlParameters = []): Attempt[] {
  return database.all(
    `SELECT id, order_id AS orderId, merchant_id AS merchantId, provider, amount_cents AS amountCents, state,
       reference, card_last4 AS cardLast4, created_at AS createdAt
     FROM payment_attempts WHERE ${clauses}`,
    parameters,
  );
}

export function updateAttempt(database: Database, { id, state, reference, cardLast4 }: Attempt): void {
  const sql = 'UPDATE payment_attempts SET state = ?, reference = ?, card_last4 = ? WHERE id = ?';
  database.run(sql, [state, reference, cardLast4, id]);
}

/** The card that an order was paid with, and whether all that was taken has been given back. */
export function cardPaymentOf(database: Database, orderId: string): { cardLast4: string; isRefunded: boolean } {
  const taken = selectAttempts(database, "order_id = ? AND +state IN ('approved', 'refundDue', 'refunded')", [orderId]);
  return {
    cardLast4: (taken.find(({ state }) => state === 'approved') ?? taken.at(-1))?.cardLast4 ?? '',
    isRefunded: taken.length > 0 && taken.every(({ state }) => state === 'refunded'),
  };
}

/** The gateway that made an attempt. An owner may have moved on from the test gateway since. */
export function gatewayOf(context: Context, { merchantId, provider }: Attempt): Gateway {
  const restaurant = context.restaurants.byId(merchantId);
  const gateway = restaurant && context.gatewayFor(restaurant);
  if (gateway?.provider === provider) return gateway;
  if (provider === 'test') return createTestGateway(context.database);
  throw new Error(`${merchantId} no longer has keys for ${provider}.`);
}
