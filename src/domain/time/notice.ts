import { MINUTE_MS } from './time-zone';

const DAY_MINUTES = 24 * 60;

/** Today and tomorrow. */
export const USUAL_DAYS_AHEAD = 1;
export const MAX_DAYS_AHEAD = 90;

/** The first instant that a dish with this notice can be ordered for. */
export function earliestWith(noticeMinutes: number, now: number): number {
  return now + noticeMinutes * MINUTE_MS;
}

/** `at` is null for ASAP, which promises no time and so gives no notice. */
export function givesNotice(noticeMinutes: number | undefined, at: number | null, now: number): boolean {
  return !noticeMinutes || (at !== null && at >= earliestWith(noticeMinutes, now));
}

/** As people say it: 90 minutes, 48 hours, 3 days. */
export function spanText(minutes: number, locale = 'en'): string {
  const isDays = minutes > 2 * DAY_MINUTES && minutes % DAY_MINUTES === 0;
  const [unit, size] = isDays ? ['day', DAY_MINUTES] : minutes % 60 === 0 ? ['hour', 60] : ['minute', 1];
  return (minutes / size).toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
}
