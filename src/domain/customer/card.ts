import creditCardType from 'credit-card-type';
import { isDigits, toAscii } from './typed-input';

/** In the order of their wire codes, 1 to 7. */
export const CARD_BRANDS = [
  'mastercard',
  'visa',
  'diners-club',
  'american-express',
  'discover',
  'jcb',
  'other',
] as const;

export type CardBrand = (typeof CARD_BRANDS)[number];

export interface CardDetails {
  brand: CardBrand;
  number: string;
  holder: string;
  /** `MMYY`. */
  expiry: string;
  cvv: string;
  zip: string;
}

export function normaliseCardNumber(text: string): string {
  return toAscii(text).replace(/[\s\-\u2010-\u2015]/g, '');
}

export function groupCardNumber(text: string): string {
  return normaliseCardNumber(text).replace(/(.{4})(?=.)/g, '$1 ');
}

/** Null while the digits so far could still be several brands. */
export function detectBrand(text: string): CardBrand | null {
  const number = normaliseCardNumber(text);
  if (!isDigits(number)) return null;
  const matches = creditCardType(number);
  if (matches.length > 1 && number.length < 8) return null;
  return CARD_BRANDS.find((brand) => matches.length === 1 && brand === matches[0]?.type) ?? 'other';
}

/** The right length, and a check digit that fits (Luhn). */
export function isCardNumber(text: string): boolean {
  const number = normaliseCardNumber(text);
  if (!/^\d{12,19}$/.test(number)) return false;
  const weighted = Array.from(number, Number)
    .reverse()
    .map((digit, index) => (index % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return weighted.reduce((sum, digit) => sum + digit, 0) % 10 === 0;
}

/** `12/30`, `12/2030`, `1/30` and `2030-12` all become `MMYY`. */
export function normaliseExpiry(text: string): string {
  const typed = toAscii(text).replace(/^(20\d\d)-(\d\d)$/, '$2/$1');
  const [, month, year] = /^(\d\d?)\D+(?:20)?(\d\d)$/.exec(typed) ?? /^(\d\d)20(\d\d)$/.exec(typed) ?? [];
  return month ? `${month.padStart(2, '0')}${year}` : typed.replace(/\D/g, '');
}

/** A card is good through its month. `today.month` is 1 to 12. */
export function expiryProblem(text: string, today: { year: number; month: number }): 'format' | 'past' | null {
  const [, month, year] = /^(0[1-9]|1[0-2])(\d\d)$/.exec(normaliseExpiry(text)) ?? [];
  if (!month) return 'format';
  return (2000 + Number(year)) * 12 + Number(month) < today.year * 12 + today.month ? 'past' : null;
}

// Latin letters that Unicode does not decompose into a base letter and an accent.
const FOLDED: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' };

/** The name as a card would print it: accents folded, apostrophes and dots dropped, hyphens as spaces. */
export function normaliseHolder(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’‘`.]/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => {
      const folded = FOLDED[letter.toLowerCase()] ?? letter;
      return letter === letter.toLowerCase() ? folded : folded.toUpperCase();
    })
    .replace(/[\s\-\u2010-\u2015]+/g, ' ')
    .trim();
}

export function isHolderName(text: string): boolean {
  return /^[a-z](?:[a-z ]*[a-z])?$/i.test(normaliseHolder(text));
}
