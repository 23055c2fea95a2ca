import type { Holiday } from './opening';
import { DAY_MS } from './time-zone';

/** A run of holidays with one name. `first` and `last` are midnights in UTC. */
export interface Closure {
  name: string;
  first: number;
  last: number;
}

/** Takes holidays in order of date. */
export function closuresOf(holidays: readonly Holiday[]): Closure[] {
  const closures: Closure[] = [];
  for (const { date, name } of holidays) {
    const [day, latest] = [Date.parse(date), closures.at(-1)];
    if (latest?.name === name && day - latest.last === DAY_MS) latest.last = day;
    else if (day) closures.push({ name, first: day, last: day });
  }
  return closures;
}
