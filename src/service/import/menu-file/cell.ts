import { rank, type Column } from './column';
import { HEADER_WORDS } from './header-words';
import { MAX_CELL_LENGTH } from './limits';
import { parseYesNo, tidy } from './words';
import { fold } from '../../platform/text/fold';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ', '#39': "'", rsquo: '’' };

export function textAt(cells: string[], column: Column | undefined): string {
  return column ? tidy((cells[column.index] ?? '').slice(0, MAX_CELL_LENGTH)) : '';
}

/** A cell may answer in words: "Vegan" under Vegan, or "Sold out" or a count under Available. */
export function answerAt(cells: string[], column: Column | undefined): boolean | null {
  const text = textAt(cells, column);
  if (!column || !text) return null;
  const isAboutStock = rank(column, 'available') < Infinity;
  if (isAboutStock && /^-?\d+(\.\d+)?$/.test(text)) return Number(text) > 0;
  if (isAboutStock && HEADER_WORDS.available.includes(fold(text))) return true;
  if (HEADER_WORDS.soldOut.includes(fold(text)))
    return isAboutStock ? false : rank(column, 'soldOut') < Infinity || null;
  return parseYesNo(text) ?? (fold(text) === column.key || null);
}

export function isYes(cells: string[], column: Column | undefined): boolean {
  return answerAt(cells, column) === true;
}

/** Web shops export descriptions as HTML. Anywhere else, angle brackets are the owner's own text. */
export function proseAt(cells: string[], column: Column | undefined): string {
  const text = textAt(cells, column);
  return column?.key.includes('html') || /^<(p|div)[ >]/.test(text) ? withoutMarkup(text) : text;
}

export function withoutMarkup(html: string): string {
  const bare = html.replace(/<\/?(p|div|br|li|h\d)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, '');
  return tidy(bare.replace(/&(amp|lt|gt|quot|nbsp|#39|rsquo);/g, (whole, name: string) => ENTITIES[name] ?? whole));
}
