import { dayOf, MINUTE_MS } from '../../../domain/time/merchant-time';
import type { Context } from '../../context';
import { transact } from '../../platform/database/transactions';
import type { Restaurant } from '../catalog/restaurant';
import { addUsage, type UsageCount } from './store';

/** A tab left open overnight would otherwise swamp the day's average. */
const MAX_DURATION_MS = 60 * MINUTE_MS;

/** Counts not yet saved. Every commit waits for the disk, so beacons gather here rather than hold up orders. */
export class UsageTally {
  readonly #counts = new Map<string, UsageCount>();

  add(usage: UsageCount): void {
    const key = `${usage.day} ${usage.type} ${usage.merchantId}`;
    const { count = 0, totalDurationMs = 0 } = this.#counts.get(key) ?? {};
    this.#counts.set(key, {
      ...usage,
      count: count + usage.count,
      totalDurationMs: totalDurationMs + usage.totalDurationMs,
    });
  }

  takeAll(): UsageCount[] {
    const counts = [...this.#counts.values()];
    this.#counts.clear();
    return counts;
  }
}

/** Keeps a count per day and type, and nothing about the visitor. */
export function countUsage({ usage, now }: Context, restaurant: Restaurant, type: number, durationMs: number): void {
  const day = dayOf(now(), restaurant.timeZone);
  usage.add({ merchantId: restaurant.id, day, type, count: 1, totalDurationMs: Math.min(durationMs, MAX_DURATION_MS) });
}

export async function saveUsage(context: Context): Promise<void> {
  const counts = context.usage.takeAll();
  if (counts.length === 0) return;
  try {
    await transact(context, async ({ database }) => {
      for (const count of counts) await addUsage(database, count);
    });
  } catch (error) {
    for (const count of counts) context.usage.add(count);
    throw error;
  }
}
