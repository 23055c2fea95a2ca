import { wallTime } from '../../../domain/time/merchant-time';
import { MAX_VISIT_DAYS } from '../../../wire/staff/kitchen-rewards';
import type { CallContext } from '../../context';
import { transact } from '../../platform/database/transactions';
import { addVisit, deleteVisitsUpTo, sourcesOn, visitsAfter } from './store';

/** Anyone can invent a tag, so a day keeps this many and counts the rest together. */
const MAX_SOURCES_PER_DAY = 50;
/** No tag can be this, as tags are trimmed. */
const OTHER = ' other';

function dayBefore({ restaurant, now }: CallContext, days: number): string {
  return wallTime(now(), restaurant.timeZone).subtract(days, 'day').format('YYYY-MM-DD');
}

/** Keeps a count per day and tag, and nothing about the visitor. */
export function countVisit(context: CallContext, tag: string): Promise<void> {
  const [merchantId, day] = [context.restaurant.id, dayBefore(context, 0)];
  const source = tag.replace(/\p{C}/gu, '').trim().toLowerCase();
  return transact(context, async (context) => {
    const { database } = context;
    const known = await sourcesOn(database, merchantId, day);
    if (known.length === 0) await deleteVisitsUpTo(database, merchantId, dayBefore(context, MAX_VISIT_DAYS));
    const hasRoom = !source || known.length < MAX_SOURCES_PER_DAY || known.includes(source);
    await addVisit(database, { merchantId, day, source: hasRoom ? source : OTHER });
  });
}

export async function visitsBySource(
  context: CallContext,
  days: number,
): Promise<{ sources: { source: string; count: number }[]; otherCount: number }> {
  const rows = await visitsAfter(context.database, context.restaurant.id, dayBefore(context, days));
  const sum = (list: typeof rows): number => list.reduce((total, { count }) => total + count, 0);
  const sources = rows.filter(({ source }) => source !== OTHER).slice(0, 100);
  return { sources, otherCount: sum(rows) - sum(sources) };
}
