import type { TimeRange, WeeklyHours } from '../../../domain/time/opening';
import type { Format } from './yaml-field';

const DAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
const DASH = / ?[-–—~] ?| (?:to|until|through|thru) /;
const COMMA = / ?[,&] ?| and /;

function allOrNull<T>(items: (T | null)[]): T[] | null {
  return items.every((item) => item !== null) ? items : null;
}

function parseDaySpan(text: string): number[] | null {
  if (/^(daily|every ?day)$/.test(text)) return EVERY_DAY;
  if (text === 'weekdays') return EVERY_DAY.slice(0, 5);
  if (/^weekends?$/.test(text)) return EVERY_DAY.slice(5);
  const dayOf = (word: string): number => (word.length < 2 ? -1 : DAYS.findIndex((day) => `${day}s`.startsWith(word)));
  const [first = -1, last = first, ...rest] = text.replaceAll('.', '').split(DASH).map(dayOf);
  if (first < 0 || last < 0 || rest.length > 0) return null;
  return EVERY_DAY.slice(0, ((last - first + 7) % 7) + 1).map((step) => (first + step) % 7);
}

/** Indexes from Monday, which is 0. */
export const WEEKDAYS: Format<number[]> = {
  parse: (text) => allOrNull(text.toLowerCase().split(COMMA).map(parseDaySpan))?.flat() ?? null,
  expected: 'days, like mon-fri, "sat, sun" or daily',
};

/** `isSure` is false for 5:00 or 11:00, which could be morning or evening. */
function parseClock(text: string): { minute: number; clock: 12 | 24; isSure: boolean } | null {
  if (text === 'noon' || text === 'midnight') return { minute: text === 'noon' ? 720 : 0, clock: 12, isSure: true };
  const [, hours, minutes, half] = /^(\d\d?)(?:[:.]([0-5]\d))? ?(?:([ap])\.?(?:m\.?)?)?$/.exec(text) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes ?? 0)];
  if (half)
    return hour >= 1 && hour <= 12
      ? { minute: ((hour % 12) + (half === 'p' ? 12 : 0)) * 60 + minute, clock: 12, isSure: true }
      : null;
  if (!minutes || hour * 60 + minute > 1440) return null;
  return { minute: (hour % 24) * 60 + minute, clock: 24, isSure: hour > 12 || text.startsWith('0') };
}

function parseRange(text: string): TimeRange | null {
  const [begin, end, ...rest] = text.split(DASH).map(parseClock);
  if (!begin || !end || rest.length > 0) return null;
  const isMorning = begin.minute >= 600 && end.minute > begin.minute;
  const isClear =
    (begin.isSure && end.isSure) ||
    (begin.clock === 24 && end.clock === 24 && (begin.isSure || end.isSure || isMorning));
  return isClear ? { beginMinute: begin.minute, endMinute: end.minute } : null;
}

export const TIME_RANGES: Format<TimeRange[]> = {
  parse(written) {
    const text = written.toLowerCase();
    if (text === 'closed') return [];
    if (/^((open )?24 ?(hours|hrs|h)|24\/7|all day)$/.test(text)) return [{ beginMinute: 0, endMinute: 0 }];
    return allOrNull(text.split(COMMA).map(parseRange));
  },
  expected: 'hours with am or pm on both ends, like "11am-2pm, 5pm-10pm", or 17:00-22:00, 24 hours or closed',
};

/** `6am-11am`, or `mon-fri 11am-3pm; sat 10am-2pm`. */
export const WEEK_IN_A_LINE: Format<WeeklyHours> = {
  parse(text) {
    const week: TimeRange[][] = EVERY_DAY.map(() => []);
    for (const part of text.split(';').map((each) => each.trim())) {
      const start = part.search(/\d|\b(noon|midnight|closed|all day|open)\b/i);
      const dayText = (start < 0 ? part : part.slice(0, start)).replace(/:? ?$/, '');
      const days = dayText ? WEEKDAYS.parse(dayText) : EVERY_DAY;
      const ranges = TIME_RANGES.parse(start < 0 ? 'all day' : part.slice(start));
      if (!part || !days || !ranges) return null;
      for (const day of days) week[day] = ranges.length > 0 ? [...(week[day] ?? []), ...ranges] : [];
    }
    return week;
  },
  expected: 'hours with am or pm on both ends, like 6am-11am or "mon-fri 11am-3pm; sat 10am-2pm"',
};
