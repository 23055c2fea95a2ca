import dayjs, { type Dayjs } from 'dayjs';
import utc from 'dayjs/plugin/utc.js';
import { DAY_MS, offsetMs } from './time-zone';

export { DAY_MS, formatWireTime, isTimeZone, MINUTE_MS } from './time-zone';

dayjs.extend(utc);

// Instants are epoch ms. A "wall time" is what the merchant's clock shows, held in a UTC Dayjs so that calendar steps
// and formatting never involve the device's zone. dayjs's own timezone plugin is wrong near clock changes.

const WIRE_FORMAT = 'MM/DD/YYYY h:mm A';

export function wallTime(instant: number, timeZone: string): Dayjs {
  return dayjs.utc(instant + offsetMs(instant, timeZone));
}

/** `YYYY-MM-DD` in merchant time. */
export function dayOf(instant: number, timeZone: string): string {
  return wallTime(instant, timeZone).format('YYYY-MM-DD');
}

/** A repeated hour means its first occurrence. A skipped one is read with the offset from before the change. */
export function instantOf(wall: Dayjs, timeZone: string): number {
  const shown = wall.valueOf();
  const before = shown - offsetMs(shown - DAY_MS, timeZone);
  const after = shown - offsetMs(shown + DAY_MS, timeZone);
  if (before === after) return before;
  const candidates = [Math.min(before, after), Math.max(before, after)];
  return candidates.find((instant) => instant + offsetMs(instant, timeZone) === shown) ?? before;
}

/** 1 is Monday, 7 is Sunday. */
export function weekdayOf(wall: Dayjs): number {
  return wall.day() || 7;
}

/** Reads `MM/DD/YYYY h:mm A` in merchant time. Null for anything else, a 31st of February included. */
export function parseWireTime(text: string, timeZone: string): number | null {
  const match = /^(\d\d)\/(\d\d)\/(\d{4}) 0?(\d\d?):(\d\d) ([AP]M)$/.exec(text.trim().toUpperCase());
  if (!match) return null;
  const [, month, day, year, hour, minute, half] = match;
  const hour24 = (Number(hour) % 12) + (half === 'PM' ? 12 : 0);
  const wall = dayjs.utc(Date.UTC(Number(year), Number(month) - 1, Number(day), hour24, Number(minute)));
  const isReal = wall.format(WIRE_FORMAT) === `${month}/${day}/${year} ${hour}:${minute} ${half}`;
  return isReal ? instantOf(wall, timeZone) : null;
}
