// The part of merchant time that needs no dayjs, which keeps dayjs out of the widget's first download.

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  const [year, month, day, hour, minute] = Array<'numeric'>(5).fill('numeric');
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, hourCycle: 'h23', year, month, day, hour, minute });
  formatters.set(timeZone, formatter);
  return formatter;
}

export function offsetMs(instant: number, timeZone: string): number {
  const parts = formatterFor(timeZone).formatToParts(instant);
  const part = (type: string): number => Number(parts.find((each) => each.type === type)?.value);
  const wall = Date.UTC(part('year'), part('month') - 1, part('day'), part('hour'), part('minute'));
  return wall - Math.floor(instant / MINUTE_MS) * MINUTE_MS;
}

/** The merchant's date, as days since 1970. */
export function dayNumber(instant: number, timeZone: string): number {
  return Math.floor((instant + offsetMs(instant, timeZone)) / DAY_MS);
}

export function isTimeZone(name: string): boolean {
  try {
    formatterFor(name);
    return true;
  } catch {
    return false;
  }
}

/** `MM/DD/YYYY h:mm A` in merchant time. */
export function formatWireTime(instant: number, timeZone: string): string {
  const [year, month, day, hour24, minute] = new Date(instant + offsetMs(instant, timeZone)).toISOString().split(/\D/);
  const hour = Number(hour24);
  return `${month}/${day}/${year} ${hour % 12 || 12}:${minute} ${hour < 12 ? 'AM' : 'PM'}`;
}
