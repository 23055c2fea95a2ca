import { textAt } from '../cell';
import type { Column } from '../column';
import { fold } from '../../../platform/text/fold';

const COUNT_WORD = /\b(quantity|qty|count|pieces|pcs)\b/;

/** `Small Quantity`, beside `Small Price`. A plain `Quantity` is more often stock. */
export function portionColumn(all: Column[], size: string): Column | undefined {
  if (!size) return undefined;
  return all.find(({ key }) => COUNT_WORD.test(key) && key.replace(COUNT_WORD, '').trim() === fold(size));
}

/** How much a size is, as in `4 pieces`, or empty. */
export function portionAt(cells: string[], column: Column | undefined): string {
  const text = textAt(cells, column).slice(0, 40);
  if (!/^\d+(\.0+)?$/.test(text)) return /[\p{L}\d]/u.test(text) ? text : '';
  const count = Number(text);
  return count === 0 ? '' : `${count} ${count === 1 ? 'piece' : 'pieces'}`;
}
