import { readFile } from 'node:fs/promises';
import type { Problem } from '../../menu-file/report';

/** Values that let a new folder be tried at once, and are wrong for most restaurants. The comment marks them as unread. */
export const STAND_INS = {
  zone: { line: 'time zone: UTC # Your own, like America/Chicago.', effect: 'Hours and pickup times are in UTC' },
  tax: { line: 'tax: 0% # Your sales tax, like 8.875%.', effect: 'No tax is charged' },
  hours: {
    line: 'daily: 24 hours # Replace this line with your own, as below.',
    effect: 'Orders are taken day and night',
  },
};

/** A warning for each of them that is still as `init` wrote it. */
export async function starterReminders(file: string): Promise<Problem[]> {
  const lines = (await readFile(file, 'utf8').catch(() => '')).split('\n').map((line) => line.trim());
  return Object.values(STAND_INS)
    .filter(({ line }) => lines.includes(line))
    .map(({ line, effect }) => ({
      file,
      line: lines.indexOf(line) + 1,
      message: `${effect}. Set your own before you open; if this is right, delete the line's # comment.`,
    }));
}
