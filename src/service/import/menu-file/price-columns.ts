import { rank, ranked, twins, type Column } from './column';
import { HEADER_WORDS, PRICE_WORDS, SIZE_WORDS } from './header-words';
import { portionColumn } from './layouts/portions';
import { quoted } from './report';

export interface PriceColumn extends Column {
  /** Empty for the plain price. */
  size: string;
  isCents: boolean;
  /** The column that says how much this size is. */
  portion: Column | undefined;
}

export interface PriceColumns {
  prices: PriceColumn[];
  /** Columns that look like prices and are not used. */
  otherPrices: Column[];
  /** Why a column cannot be chosen, or empty. */
  doubt: string;
}

/** Sizes that mean nothing else. Beside a plain price, "Hot" or "Kids" is as likely a rating or a mark. */
const SURE_SIZE =
  /small|medium|large|half|full|pint|quart|petit|moyen|grand|chico|pequeno|mediano|klein|mittel|groß|gross|[小中大]/;

/** Chinese has no spaces: 大份价格 is "large price". 评价 is a review. */
function wordsIn({ key }: Column): string[] {
  return key
    .replace(/(?<![评評])[价價][格钱錢]?/g, ' price ')
    .split(' ')
    .filter(Boolean);
}

function saysPrice(column: Column): boolean {
  return wordsIn(column).some((part) => PRICE_WORDS.includes(part));
}

function sizeOf(column: Column): string {
  const { title } = column;
  const rest = wordsIn(column)
    .filter((part) => !PRICE_WORDS.includes(part))
    .join(' ');
  const isMeasure =
    /^\d\d? ?(oz|inch|cm|cl|pc|pcs|pieces)$/.test(rest) || /^(price\W*)?\d\d? ?("|”|″|in\b)/i.test(title);
  if (isMeasure) return title.replace(/price|[()_:$]/gi, '').trim();
  return SIZE_WORDS.includes(rest) ? rest.replace(/^xl$|\b[a-z]/g, (letters) => letters.toUpperCase()) : '';
}

export function findPrices(all: Column[]): PriceColumns {
  const sizeLike = all.filter(sizeOf);
  const mentions = all.filter(
    (column) => saysPrice(column) && !sizeOf(column) && !/^price (type|unit)$/.test(column.key),
  );
  // Beside any other price, "Cost" is what the restaurant pays.
  const isWeak = (column: Column): boolean => rank(column, 'price') >= HEADER_WORDS.price.indexOf('cost');
  const plain = ranked(all, 'price').filter(
    (column) => !sizeOf(column) && (!isWeak(column) || mentions.length + sizeLike.length === 0),
  );
  const candidates = mentions.filter(({ key }) => !/cost|purchase|wholesale|成本|[进進]|批[发發]/.test(key));
  const chosen = plain[0] ?? (candidates.length === 1 && sizeLike.length === 0 ? candidates[0] : undefined);
  const sized = sizeLike.filter((column) => !chosen || saysPrice(column) || SURE_SIZE.test(column.key));
  const prices = all.filter((column) => column === chosen || sized.includes(column));
  const isUnclear = prices.length === 0 && candidates.length > 1;
  return {
    prices: prices.map((column) => ({
      ...column,
      size: sizeOf(column),
      portion: portionColumn(all, sizeOf(column)),
      isCents: /cents/i.test(column.title),
    })),
    otherPrices: [...mentions, ...plain, ...sizeLike].filter((column) => !prices.includes(column)),
    doubt: isUnclear
      ? `${candidates.map(({ title }) => quoted(title)).join(' and ')} could each be the price.`
      : twins(plain) || twins(sized),
  };
}
