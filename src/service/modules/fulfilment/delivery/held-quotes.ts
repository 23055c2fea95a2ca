import { MINUTE_MS } from '../../../../domain/merchant-time';
import type { DeliveryFees } from '../../../../domain/pricing';
import type { CallContext } from '../../../context';
import { randomId } from '../../../platform/random-id';
import { sha256 } from '../../../platform/secrets';
import type { Trip } from './courier';

const HOLD_MS = 15 * MINUTE_MS;
/** Anyone may ask for a quote, so the table is capped. Past the cap, an order is quoted afresh. */
const MAX_HELD = 10_000;

/** A digest, so that the address of somebody who never orders is not kept. */
function tripKey({ address, position, subtotalCents }: Trip): string {
  return sha256(JSON.stringify([address, position.lat, position.lon, subtotalCents]));
}

/** Returns the id that claims these fees, or empty when they are not held. */
export function holdQuote({ database, restaurant, now }: CallContext, trip: Trip, fees: DeliveryFees): string {
  return database.transaction(() => {
    database.run('DELETE FROM delivery_quotes WHERE expires_at <= ?', [now()]);
    const sql = 'SELECT count(*) AS held FROM delivery_quotes WHERE merchant_id = ?';
    if ((database.get<{ held: number }>(sql, [restaurant.id])?.held ?? 0) >= MAX_HELD) return '';
    const id = randomId();
    database.insert('delivery_quotes', {
      id,
      merchant_id: restaurant.id,
      trip_key: tripKey(trip),
      fees: JSON.stringify(fees),
      expires_at: now() + HOLD_MS,
    });
    return id;
  });
}

/** Null unless the quote is still held, and was for this address and subtotal. */
export function heldFees({ database, restaurant, now }: CallContext, id: string, trip: Trip): DeliveryFees | null {
  const row = database.get<{ fees: string }>(
    'SELECT fees FROM delivery_quotes WHERE id = ? AND merchant_id = ? AND trip_key = ? AND expires_at > ?',
    [id, restaurant.id, tripKey(trip), now()],
  );
  return row ? (JSON.parse(row.fees) as DeliveryFees) : null;
}
