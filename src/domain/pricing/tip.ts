import { parseTypedDollars } from './money';

/** Guards against a slip of the finger, such as 2000 for 20.00. */
export const MAX_TIP_CENTS = 100_000;

/** Nothing typed is no tip. Null is a text that cannot be one. */
export function readTip(text: string): number | null {
  const cents = text.trim() ? parseTypedDollars(text) : 0;
  return cents !== null && cents <= MAX_TIP_CENTS ? cents : null;
}
