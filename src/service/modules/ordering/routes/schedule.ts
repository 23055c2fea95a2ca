import { MINUTE_MS, wallTime } from '../../../../domain/time/merchant-time';
import type { OrderType } from '../../../../domain/order/order';
import type { SentReply } from '../../../../wire/call';
import { getAlldelTime, getAllgetTime, sliceTime, WIRE_WEEKDAYS } from '../../../../wire/catalog/schedule';
import type { CallContext } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import { effectiveSchedule } from '../schedule/effective-schedule';
import { freeSlots } from '../schedule/free-times';
import { readWireTime } from '../../../platform/http/wire-values';

function clockText(minute: number): string {
  return wallTime(minute * MINUTE_MS, 'UTC').format('HH:mm');
}

/** The usual week, as the owner wrote it. */
function hoursView({ restaurant }: CallContext, type: OrderType): SentReply<typeof getAllgetTime> {
  const { isOffered, weekly } = restaurant.orderTypes[type];
  const days = WIRE_WEEKDAYS.map((name, index) => {
    const ranges = isOffered ? (weekly[index] ?? []) : [];
    const view = ranges.map((range) => ({
      beginTime: clockText(range.beginMinute),
      endTime: clockText(range.endMinute),
    }));
    return [name, view] as const;
  });
  return Object.fromEntries(days);
}

export const scheduleRoutes: Route[] = [
  answer(getAllgetTime, (_request, context) => hoursView(context, 'pickup')),

  answer(getAlldelTime, (_request, context) => hoursView(context, 'delivery')),

  answer(sliceTime, async ({ date, timeType }, context) => {
    const schedule = await effectiveSchedule(context, timeType === 3 ? 'delivery' : 'pickup');
    return freeSlots(schedule, readWireTime(context, 'date', date), context.now());
  }),
];
