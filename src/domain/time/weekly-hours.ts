import type { WeeklyHours } from './opening';
import { MINUTE_MS, offsetMs } from './time-zone';

const DAY_MINUTES = 24 * 60;
const WEEK_MINUTES = 7 * DAY_MINUTES;

/** Minutes after midnight, as `HH:mm`. */
export function clockText(minute: number): string {
  return new Date(minute * MINUTE_MS).toISOString().slice(11, 16);
}

/** Whether the wall clock is inside the hours, their ends included. */
export function isWithinHours(weekly: WeeklyHours, instant: number, timeZone: string): boolean {
  // Day 0 was a Thursday.
  const sinceAMonday = (instant + offsetMs(instant, timeZone)) / MINUTE_MS + 3 * DAY_MINUTES;
  return weekly.some((ranges, day) =>
    ranges.some(({ beginMinute, endMinute }) => {
      const length = endMinute - beginMinute + (endMinute > beginMinute ? 0 : DAY_MINUTES);
      return (sinceAMonday - day * DAY_MINUTES - beginMinute) % WEEK_MINUTES <= length;
    }),
  );
}
