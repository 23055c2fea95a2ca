import { tidy } from './words';

export interface Row {
  line: number;
  cells: string[];
}

/** A text file, or one sheet of a workbook, without its empty rows. */
export interface Table {
  file: string;
  /** Empty for a text file. */
  sheet: string;
  /** Empty for a sheet. */
  separator: string;
  rows: Row[];
  /** Written by a program, so that an empty cell never means "as above". */
  isExport?: true;
}

export function hasContent({ cells }: Row): boolean {
  return cells.some((cell) => cell.trim() !== '');
}

/** The text of a row's only filled cell, or empty. */
export function loneCell({ cells }: Row): string {
  const filled = cells.filter((cell) => cell.trim() !== '');
  return filled.length === 1 ? tidy(filled[0] ?? '') : '';
}
