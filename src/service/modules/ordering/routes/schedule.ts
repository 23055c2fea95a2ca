import type { OrderType } from '../../../../domain/order/order';
import { wallTime } from '../../../../domain/time/merchant-time';
import { clockText } from '../../../../domain/time/weekly-hours';
import type { SentReply } from '../../../../wire/call';
import { getAlldelTime, getAllgetTime, sliceTime, WIRE_WEEKDAYS } from '../../../../wire/catalog/schedule';
import type { CallContext } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import { readWireTime } from '../../../platform/http/wire-values';
import { effectiveSchedule } from '../schedule/effective-schedule';
import { freeSlots } from '../schedule/free-times';

const HOLIDAYS_AHEAD_DAYS = 60;

/** The usual week, as the owner wrote it, and the holidays that are coming. */
function hoursView({ restaurant, now }: CallContext, type: OrderType): SentReply<typeof getAllgetTime> {
  const { isOffered, weekly, holidays } = restaurant.orderTypes[type];
  const days = WIRE_WEEKDAYS.map((name, index) => {
    const ranges = isOffered ? (weekly[index] ?? []) : [];
    const view = ranges.map((range) => ({
      beginTime: clockText(range.beginMinute),
      endTime: clockText(range.endMinute),
    }));
    return [name, view] as const;
  });
  const dateIn = (count: number): string => wallTime(now(), restaurant.timeZone).add(count, 'day').format('YYYY-MM-DD');
  const [first, last] = [dateIn(0), dateIn(HOLIDAYS_AHEAD_DAYS)];
  const coming = holidays.filter(({ date }) => first <= date && date <= last);
  return { ...Object.fromEntries(days), holidays: coming.toSorted((a, b) => a.date.localeCompare(b.date)) };
}

export const scheduleRoutes: Route[] = [
  answer(getAllgetTime, (_request, context) => hoursView(context, 'pickup')),

  answer(getAlldelTime, (_request, context) => hoursView(context, 'delivery')),

  answer(sliceTime, async ({ date, timeType }, context) => {
    const schedule = await effectiveSchedule(context, timeType === 3 ? 'delivery' : 'pickup');
    return freeSlots(schedule, readWireTime(context, 'date', date), context.now());
  }),
];
