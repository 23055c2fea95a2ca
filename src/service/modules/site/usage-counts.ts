import { dayOf, MINUTE_MS } from '../../../domain/merchant-time';
import type { Context } from '../../context';
import type { Restaurant } from '../catalog/restaurant';

/** A tab left open overnight would otherwise swamp the day's average. */
const MAX_DURATION_MS = 60 * MINUTE_MS;

type Tally = { merchantId: string; day: string; type: number; count: number; durationMs: number };

/** Every commit waits for the disk, so beacons gather in memory rather than hold up orders. */
function unsaved({ memo, database }: Context): Map<string, Tally> {
  return memo.of(database, 'usage', () => new Map<string, Tally>());
}

/** Keeps a count per day and type, and nothing about the visitor. */
export function countUsage(context: Context, restaurant: Restaurant, type: number, durationMs: number): void {
  const day = dayOf(context.now(), restaurant.timeZone);
  const key = `${day} ${type} ${restaurant.id}`;
  const tally = unsaved(context).get(key) ?? { merchantId: restaurant.id, day, type, count: 0, durationMs: 0 };
  tally.count += 1;
  tally.durationMs += Math.min(durationMs, MAX_DURATION_MS);
  unsaved(context).set(key, tally);
}

export function saveUsage(context: Context): void {
  const { database } = context;
  const tallies = unsaved(context);
  if (tallies.size === 0) return;
  database.transaction(() => {
    for (const tally of tallies.values()) {
      database.run(
        `INSERT INTO usage VALUES (:merchantId, :day, :type, :count, :durationMs) ON CONFLICT DO UPDATE
         SET count = count + excluded.count, total_duration_ms = total_duration_ms + excluded.total_duration_ms`,
        tally,
      );
    }
  });
  tallies.clear();
}
