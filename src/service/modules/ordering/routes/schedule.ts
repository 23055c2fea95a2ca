import type { OrderType } from '../../../../domain/order/order';
import { wallTime } from '../../../../domain/time/merchant-time';
import { MAX_DAYS_AHEAD } from '../../../../domain/time/notice';
import type { TimeRange } from '../../../../domain/time/opening';
import { clockText } from '../../../../domain/time/weekly-hours';
import type { SentReply } from '../../../../wire/call';
import { getAlldelTime, getAllgetTime, sliceTime, WIRE_WEEKDAYS } from '../../../../wire/catalog/schedule';
import type { CallContext } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import { readWireTime } from '../../../platform/http/wire-values';
import { effectiveSchedule } from '../schedule/effective-schedule';
import { freeSlots } from '../schedule/free-times';

function shiftsView(ranges: readonly TimeRange[]): { beginTime: string; endTime: string }[] {
  return ranges.map((range) => ({ beginTime: clockText(range.beginMinute), endTime: clockText(range.endMinute) }));
}

/** The usual week, as the owner wrote it, and the holidays and special hours that are coming. */
function hoursView({ restaurant, now }: CallContext, type: OrderType): SentReply<typeof getAllgetTime> {
  const { isOffered, weekly, holidays, specialHours = [] } = restaurant.orderTypes[type];
  const days = WIRE_WEEKDAYS.map((name, index) => [name, shiftsView(isOffered ? (weekly[index] ?? []) : [])] as const);
  const dateIn = (count: number): string => wallTime(now(), restaurant.timeZone).add(count, 'day').format('YYYY-MM-DD');
  const [first, last] = [dateIn(0), dateIn(MAX_DAYS_AHEAD)];
  const coming = <Day extends { date: string }>(list: readonly Day[]): Day[] =>
    list.filter(({ date }) => first <= date && date <= last).sort((a, b) => a.date.localeCompare(b.date));
  const special = coming(specialHours)
    .filter(({ date }) => isOffered && !holidays.some((holiday) => holiday.date === date))
    .map(({ date, ranges }) => ({ date, shifts: shiftsView(ranges) }));
  return { ...Object.fromEntries(days), holidays: coming(holidays), specialHours: special };
}

export const scheduleRoutes: Route[] = [
  answer(getAllgetTime, (_request, context) => hoursView(context, 'pickup')),

  answer(getAlldelTime, (_request, context) => hoursView(context, 'delivery')),

  answer(sliceTime, async ({ date, timeType }, context) => {
    const schedule = await effectiveSchedule(context, timeType === 3 ? 'delivery' : 'pickup');
    return freeSlots(schedule, readWireTime(context, 'date', date), context.now());
  }),
];
