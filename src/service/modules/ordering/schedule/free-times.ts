import { instantOf, MINUTE_MS, wallTime } from '../../../../domain/time/merchant-time';
import { canOrderNow, firstSlot, nextOpening, slotsOn } from '../../../../domain/time/opening';
import { SLOT_MS, slotOf, type EffectiveSchedule } from './effective-schedule';

/** When an order placed now would be ready: in the first slot with room. Null if that is not before closing. */
export function asapTime(schedule: EffectiveSchedule, now: number): number | null {
  let readyAt = now + schedule.asapMinutes * MINUTE_MS;
  while (schedule.fullSlots.has(slotOf(readyAt))) readyAt = slotOf(readyAt) + SLOT_MS;
  return canOrderNow({ ...schedule, asapMinutes: (readyAt - now) / MINUTE_MS }, now) ? readyAt : null;
}

/** The first instant of the day after the last that can be booked. */
export function schedulingEnd({ timeZone, daysAhead }: EffectiveSchedule, now: number): number {
  return instantOf(
    wallTime(now, timeZone)
      .startOf('day')
      .add(daysAhead + 1, 'day'),
    timeZone,
  );
}

/** The slots that can still be booked on the merchant's calendar day that contains `dayInstant`. */
export function freeSlots(schedule: EffectiveSchedule, dayInstant: number, now: number): number[] {
  if (!schedule.isOffered || !schedule.allowsScheduling || dayInstant >= schedulingEnd(schedule, now)) return [];
  return slotsOn(schedule, dayInstant, now).filter((slot) => !schedule.fullSlots.has(slot));
}

/** What a customer can do next. */
export interface NextChance {
  /** The first slot that can be booked now. */
  nextAt?: number;
  /** Without one: when an order can first be placed. */
  startsAt?: number;
}

export function nextChance(schedule: EffectiveSchedule, now: number, from = now): NextChance {
  if (!schedule.isOffered) return {};
  if (!schedule.allowsScheduling) return { startsAt: (schedule.allowsAsap && nextOpening(schedule, now)) || undefined };
  const earliest = Math.max(from, now + schedule.asapMinutes * MINUTE_MS);
  const { timeZone, daysAhead, fullSlots } = schedule;
  const slot = firstSlot(schedule, earliest, (each) => !fullSlots.has(each), daysAhead);
  if (slot === null) return {};
  if (slot < schedulingEnd(schedule, now)) return { nextAt: slot };
  // Nothing is left after `from`, but something may be before it.
  if (from > now) return nextChance(schedule, now);
  return { startsAt: instantOf(wallTime(slot, timeZone).startOf('day').subtract(daysAhead, 'day'), timeZone) };
}
