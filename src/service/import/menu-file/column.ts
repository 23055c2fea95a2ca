import { CURRENCY_WORDS, HEADER_WORDS, type Role } from './header-words';
import { quoted } from './report';
import { tidy } from './words';
import { fold } from '../../platform/text/fold';

export interface Column {
  index: number;
  title: string;
  /** The title folded, without a currency. */
  key: string;
  /** Looser spellings: no spaces, no leading "item", the singular, and each half of `Name / 菜名` or `Name (required)`. */
  aliases: string[];
}

const RANKS = new Map(
  Object.entries(HEADER_WORDS).map(([role, words]) => [
    role,
    new Map(words.map((word, rank) => [word.replaceAll(' ', ''), rank])),
  ]),
);

function keyOf(title: string): string {
  const spaced = title.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/^(small|medium|large)(price|quantity)$/i, '$1 $2');
  const parts = fold(spaced).split(' ');
  const words = parts.filter((part) => !CURRENCY_WORDS.includes(part) && part !== 'cents').join(' ');
  return words.replace(/ in$|(?<=prix|precio) en$/, '');
}

export function columnOf(cell: string, index: number): Column {
  const title = tidy(cell.slice(0, 100));
  const key = keyOf(title) || (/^(\W*[$€£]\W*|usd|eur)$/i.test(title) ? 'price' : title === '#' ? 'number' : '');
  const halves = title
    .replace(/\((required|optional|[^a-z)]+)\)/i, '')
    .split(/\/|(?<=[a-z])\W*(?=\p{sc=Han})|(?<=\p{sc=Han})\W*?(?=[a-z])/iu, 2);
  const bare = [key, ...halves.map(keyOf)].map((each) =>
    each.replace(/^(menu |item |dish |product |food |is ){1,2}/, '').replaceAll(' ', ''),
  );
  return {
    index,
    title,
    key,
    aliases: key === 'item type' ? [] : [...bare, ...bare.map((each) => each.replace(/s$/, ''))],
  };
}

/** Lower is better, and Infinity is no match. */
export function rank({ key, aliases }: Column, role: Role): number {
  const rankOf = (word: string): number => RANKS.get(role)?.get(word) ?? Infinity;
  const exact = rankOf(key.replaceAll(' ', ''));
  return exact < Infinity ? exact : Math.min(...aliases.map(rankOf)) + 0.5;
}

export function ranked(columns: Column[], role: Role): Column[] {
  return columns.filter((column) => rank(column, role) < Infinity).sort((a, b) => rank(a, role) - rank(b, role));
}

/** Says so when the two best columns for a role are headed alike, as in two menus side by side. */
export function twins([first, second]: Column[]): string {
  return first && first.key === second?.key ? `Two columns are headed ${quoted(first.title)}.` : '';
}
