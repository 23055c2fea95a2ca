import { HEADER_SEARCH_ROWS } from '../header';
import { MAX_CELL_LENGTH } from '../limits';
import type { Row, Table } from '../table';
import { tidy } from '../words';
import { fold } from '../../../platform/text/fold';

/** A row of a web shop's export. Its keys are the titles in lower case, with only their letters and digits. */
export interface ShopRow extends Row {
  get(key: string): string;
}

export interface ShopTable {
  header: Row;
  keys: string[];
  rows: ShopRow[];
}

/** A row in our own columns. Whatever else it has comes from the row `rest`. */
export interface Restated {
  line: number;
  own: Record<string, string>;
  rest: Row;
}

const keyOf = (title: string): string => fold(title.slice(0, 100)).replaceAll(' ', '');

/** Null unless one of the first rows has all of these keys. */
export function shopTable({ rows }: Table, required: string[]): ShopTable | null {
  const start = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map(({ cells }) => cells.map(keyOf))
    .findIndex((keys) => required.every((key) => keys.includes(key)));
  const header = rows[start];
  if (!header) return null;
  const keys = header.cells.map(keyOf);
  const withGet = (row: Row): ShopRow => ({
    ...row,
    get: (key) => tidy((row.cells[keys.indexOf(key)] ?? '').slice(0, MAX_CELL_LENGTH)),
  });
  const isHeaderAgain = (row: ShopRow): boolean => required.every((key) => keyOf(row.get(key)) === key);
  const below = rows.slice(start + 1).map(withGet);
  return { header, keys, rows: below.filter((row) => !isHeaderAgain(row)) };
}

/**
 * The export as a plain menu. Columns whose keys match `replaced` give way to ours. The others stay, so that one which the
 * owner added is read, and one which means nothing here is named as unused.
 */
export function restate(table: Table, { header, keys }: ShopTable, replaced: RegExp, rows: Restated[]): Table {
  const titles = Object.keys(rows[0]?.own ?? { Name: '', Price: '' });
  const isReplaced = keys.map((key) => replaced.test(key));
  const kept = ({ cells }: Row): string[] => cells.map((cell, index) => (isReplaced[index] ? '' : cell));
  return {
    ...table,
    isExport: true,
    rows: [
      { line: header.line, cells: [...kept(header), ...titles] },
      ...rows.map(({ line, own, rest }) => {
        const cells = kept(rest);
        const within = keys.map((_, index) => cells[index] ?? '');
        return { line, cells: [...within, ...titles.map((title) => own[title] ?? ''), ...cells.slice(keys.length)] };
      }),
    ],
  };
}
