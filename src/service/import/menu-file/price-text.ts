import { parseDollars } from '../../../domain/pricing/money';
import { MAX_PRICE_CENTS } from './limits';
import { quoted } from './report';
import { tidy } from './words';

export interface Price {
  cents: number;
  /** What the price is for, as in `per person`, or empty. */
  unit: string;
  /** The mark of a currency other than dollars, or empty. */
  foreignCurrency: string;
  /** Written as a word. A bare 0 is more often a price that nobody filled in. */
  isFree?: true;
}

const DOLLARS = /us ?\$|\$|usd|dollars?/gi;
const FOREIGN =
  /\b(?:r|nt|hk|nz|mx|au?|ca?|s)\$|[€£¥₹₩₽฿₫₱₺元円]|euros?|eur|gbp|cad|aud|chf|mxn|inr|pkr|rmb?|(?:rs|kr)\.?|zł|บาท/i;
const UNIT = /(?:(?:\bper |\/ ?)(\p{L}[\p{L} ]*)\.?|(?<!\p{L})(each|ea\.?|pp|p\.p\.))$/iu;

/** Restates a number with a decimal point and no grouping. Null where the marks could be read two ways. */
function plainNumber(text: string, isDollars: boolean): string | null {
  // As programs print them: 9.949999999 or 1.65E+01.
  if (/^\d*\.\d{7,}$|^\d(\.\d+)?e\+0?[0-4]$/i.test(text)) return String(Number(Number(text).toFixed(6)));
  const simple = /^(\d*)(?:[.,](\d{0,2}|\d\d0{2,}|[-–]{1,2}))?$/.exec(text);
  if (simple) return `${simple[1]}.${(simple[2] ?? '').replace(/\D/g, '').slice(0, 2)}`;
  const grouped = /^(\d{1,3})([., '’])(\d{3})(?:([.,])(\d\d?))?$/.exec(text);
  if (!grouped) return null;
  const [, thousands, groupMark = '', units, decimalMark, fraction = ''] = grouped;
  const isClear = decimalMark ? decimalMark !== groupMark : groupMark === ',' && isDollars;
  return isClear ? `${thousands}${units}.${fraction}` : null;
}

function causeOf(text: string): string {
  if (/^(m\.?\/?p\.?|a\.?q\.?|s\.?q\.?|mkt\.?|market.*|variable|seasonal|时价|時價)$/i.test(text))
    return 'is not a fixed price';
  if (/^\W{0,2}\d{1,3}[.,]\d{3}\W{0,2}$/.test(text))
    return 'could have decimals or thousands; write it like 1234.00 or 1.23';
  if (/^\$?[-−(]\W?\d/.test(text)) return 'is below zero';
  if (/\d[^\d.,]+\d/.test(text)) return 'holds more than one number; give each size its own row or price column';
  return 'is not one amount; write it like 9.50';
}

/** Reads a price as people write it, or says why it cannot be charged. */
export function readPrice(cell: string, isCents = false): Price | { cause: string } {
  const text = tidy(cell.slice(0, 100).normalize('NFKC')).replace(/^'|^="(.*)"$/, '$1');
  if (/^(free|gratuit|gratis|免费)$/i.test(text)) return { cents: 0, unit: '', foreignCurrency: '', isFree: true };
  const unit = UNIT.exec(text);
  const amount = text
    .slice(0, unit?.index)
    .replace('美元', '$')
    .replace(/^(\d+) ?€ ?(\d\d)$/, '$1,$2€');
  const number = amount
    .replace(FOREIGN, ' ')
    .replace(DOLLARS, ' ')
    .replace(/^\s*\+/, '')
    .trim();
  const foreignCurrency = FOREIGN.exec(amount)?.[0] ?? '';
  const wholeCents = (isCents ? /^(\d{1,9})$/ : /^(\d\d?) ?¢$/).exec(number)?.[1];
  if (isCents && !wholeCents) return { cause: `the price ${quoted(text)} is not whole cents, as its header says` };
  const cents = wholeCents
    ? Number(wholeCents)
    : parseDollars(plainNumber(number, amount.includes('$') && !foreignCurrency) ?? '');
  if (cents === null) return { cause: `the price ${quoted(text)} ${causeOf(text)}` };
  if (cents > MAX_PRICE_CENTS) return { cause: `the price ${quoted(text)} is over the limit of $100,000` };
  const shorthand = unit?.[2]?.toLowerCase().startsWith('p') ? 'per person' : '';
  return { cents, unit: unit?.[1] ? `per ${unit[1]}` : shorthand, foreignCurrency };
}
