import { wallTime } from '../../../domain/merchant-time';
import { MAX_VISIT_DAYS } from '../../../wire/kitchen-rewards';
import type { CallContext } from '../../context';

/** Anyone can invent a tag, so a day keeps this many and counts the rest together. */
const MAX_SOURCES_PER_DAY = 50;
/** No tag can be this, as tags are trimmed. */
const OTHER = ' other';

function dayBefore({ restaurant, now }: CallContext, days: number): string {
  return wallTime(now(), restaurant.timeZone).subtract(days, 'day').format('YYYY-MM-DD');
}

/** Keeps a count per day and tag, and nothing about the visitor. */
export function countVisit(context: CallContext, tag: string): void {
  const { database, restaurant } = context;
  const key = [restaurant.id, dayBefore(context, 0)];
  const source = tag.replace(/\p{C}/gu, '').trim().toLowerCase();
  database.transaction(() => {
    const known = database.all<{ source: string }>('SELECT source FROM visits WHERE merchant_id = ? AND day = ?', key);
    if (known.length === 0) {
      const oldest = dayBefore(context, MAX_VISIT_DAYS);
      database.run('DELETE FROM visits WHERE merchant_id = ? AND day <= ?', [restaurant.id, oldest]);
    }
    const hasRoom = !source || known.length < MAX_SOURCES_PER_DAY || known.some((row) => row.source === source);
    database.run('INSERT INTO visits VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1', [
      ...key,
      hasRoom ? source : OTHER,
    ]);
  });
}

export function visitsBySource(
  context: CallContext,
  days: number,
): { sources: { source: string; count: number }[]; otherCount: number } {
  const rows = context.database.all<{ source: string; count: number }>(
    `SELECT source, sum(count) AS count FROM visits WHERE merchant_id = ? AND day > ?
     GROUP BY source ORDER BY 2 DESC, source`,
    [context.restaurant.id, dayBefore(context, days)],
  );
  const sum = (list: typeof rows): number => list.reduce((total, { count }) => total + count, 0);
  const sources = rows.filter(({ source }) => source !== OTHER).slice(0, 100);
  return { sources, otherCount: sum(rows) - sum(sources) };
}
