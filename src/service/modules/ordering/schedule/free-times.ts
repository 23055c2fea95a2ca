import { instantOf, MINUTE_MS, wallTime } from '../../../../domain/time/merchant-time';
import { canOrderNow, slotsOn } from '../../../../domain/time/opening';
import { SLOT_MS, slotOf, type EffectiveSchedule } from './effective-schedule';

/** When an order placed now would be ready: in the first slot with room. Null if that is not before closing. */
export function asapTime(schedule: EffectiveSchedule, now: number): number | null {
  let readyAt = now + schedule.asapMinutes * MINUTE_MS;
  while (schedule.fullSlots.has(slotOf(readyAt))) readyAt = slotOf(readyAt) + SLOT_MS;
  return canOrderNow({ ...schedule, asapMinutes: (readyAt - now) / MINUTE_MS }, now) ? readyAt : null;
}

/** The first instant of the day after tomorrow. Orders can be scheduled until then. */
export function schedulingEnd({ timeZone }: EffectiveSchedule, now: number): number {
  return instantOf(wallTime(now, timeZone).startOf('day').add(2, 'day'), timeZone);
}

/** The slots that can still be booked on the merchant's calendar day that contains `dayInstant`. */
export function freeSlots(schedule: EffectiveSchedule, dayInstant: number, now: number): number[] {
  if (!schedule.isOffered || !schedule.allowsScheduling || dayInstant >= schedulingEnd(schedule, now)) return [];
  return slotsOn(schedule, dayInstant, now).filter((slot) => !schedule.fullSlots.has(slot));
}
