import type { Position } from '../../../domain/places/address';

/** A row of addresses.csv. `city`, `state` and `zip` may be empty. */
export interface KnownAddress extends Position {
  number: string;
  /** Without the house number. */
  street: string;
  city: string;
  state: string;
  zip: string;
}

const HOUSE_NUMBER = /^(\d{1,7}[a-z]?(?: ?- ?(?:\d{1,6}[a-z]?|[a-z]))?(?: \d\/\d)?)(?:[ ,]+|$)(.*)/i;

/** Knows `12`, `12B`, `12 1/2`, and Queens's `42-06`. The number is empty when the text does not start with one. */
export function splitHouseNumber(text: string): { number: string; street: string } {
  const plain = text
    .replace(/ ?½/, ' 1/2')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
  const [, number = '', street = plain] = HOUSE_NUMBER.exec(plain) ?? [];
  return { number: number.replace(/ ?- ?/, '-').toUpperCase(), street };
}

/** Equal for `42-06`, `42-6` and `4206`, which people write for one house. */
export function houseKey(number: string): string {
  return number.replace(/-(\d)$/, '-0$1').replace('-', '');
}
