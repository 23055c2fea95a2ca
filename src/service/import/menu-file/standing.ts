import { answerAt, isYes, textAt } from './cell';
import type { Columns } from './header';
import { HEADER_WORDS, WITHDRAWN } from './header-words';
import { quoted } from './report';
import { parseYesNo } from './words';
import { fold } from '../../platform/text/fold';

/** Clover's export has no column for it, and says so in the name. */
export const MARKED_DISABLED = /\(disabled\)$/i;

/** Why this row is not on the menu, or empty. */
export function reasonToSkip(cells: string[], { roles }: Columns): string {
  if (isYes(cells, roles.archived)) return 'it is archived';
  if (isYes(cells, roles.hidden) || WITHDRAWN.includes(fold(textAt(cells, roles.visibility)))) return 'it is hidden';
  if (MARKED_DISABLED.test(textAt(cells, roles.name))) return 'it is disabled';
  if (isYes(cells, roles.modifier)) return 'it is a modifier, and the export does not say of which dish';
  for (const column of [roles.published, roles.status]) {
    const text = textAt(cells, column);
    // WooCommerce writes -1 for a draft.
    const isOff = WITHDRAWN.includes(fold(text)) || text === '-1' || (text !== '-' && parseYesNo(text) === false);
    if (column && isOff) return `${quoted(column.title)} says ${quoted(text)}`;
  }
  for (const column of [roles.soldOut, roles.available, roles.hidden, roles.archived]) {
    const text = textAt(cells, column);
    // "Availability" as often holds hours or days.
    if (column && text && answerAt(cells, column) === null && column.key !== 'availability') {
      return `${quoted(column.title)} says ${quoted(text)}; write yes or no`;
    }
  }
  return '';
}

export function isSoldOut(cells: string[], { roles }: Columns): boolean {
  return (
    isYes(cells, roles.soldOut) ||
    answerAt(cells, roles.available) === false ||
    [roles.visibility, roles.status].some((column) => HEADER_WORDS.soldOut.includes(fold(textAt(cells, column))))
  );
}
