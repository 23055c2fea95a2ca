import { columnOf, rank, ranked, twins, type Column } from './column';
import { HEADER_WORDS, LANGUAGES, SECOND_NAMES, TAG_FLAGS, TAG_LISTS, type Role } from './header-words';
import { findPrices, type PriceColumns } from './price-columns';

export const HEADER_SEARCH_ROWS = 50;
/** The least that a row scores if it names both dishes and prices. */
export const HEADER_SCORE = 100;

export interface Columns extends PriceColumns {
  all: Column[];
  roles: Partial<Record<Role | 'secondName', Column>>;
  /** True when no header says "name", and its column was found by ruling out the others. */
  isNameInferred: boolean;
  tags: Column[];
  /** Square's columns of yes and no, one per option group. */
  groupFlags: Column[];
}

function findSecondName(columns: Column[], names: Column[]): Column | undefined {
  const others = columns.filter((column) => column !== names[0]);
  const isForeign = (column: Column): boolean => rank(column, 'name') > HEADER_WORDS.name.indexOf('english');
  return (
    others.find(
      ({ key }) => SECOND_NAMES.includes(key) || LANGUAGES.includes(key.replace(/\b(item|dish|name)\b/g, '').trim()),
    ) ??
    others.find(({ key }) => /^(item )?name (?!id|no)[a-z]{2}$/.test(key)) ??
    names.slice(1).find(isForeign) ??
    others.find(({ key }) => key === 'alternate name')
  );
}

/** `Pizza Name`, or the only column that means nothing else, as in `Pizzas, Small, Large`. */
function inferName(unused: Column[], description: Column | undefined): Column | undefined {
  const worded = unused.filter(
    ({ key, title }) =>
      /\p{L}/u.test(key) && !/#|\b(no|nr|number|code|sku|id|qty|notes?|remarks?|comments?)\b/i.test(`${title} ${key}`),
  );
  const named = worded.filter(({ key }) => / (name|item)$/.test(key) && !/restaurant|store|group|category/.test(key));
  if (named.length === 1) return named[0];
  return worded.length > 1 ? undefined : (worded[0] ?? description);
}

/** What each cell of a row would mean, were it the header. */
export function readHeader(cells: string[]): Columns {
  const all = cells.map(columnOf);
  const titled = all.filter(({ key }) => key !== '');
  const roles: Columns['roles'] = {};
  for (const role of Object.keys(HEADER_WORDS) as Role[]) roles[role] = ranked(titled, role)[0];
  roles.secondCategory ??= ranked(titled, 'category')
    .slice(1)
    .find(({ key }) => /^\p{sc=Han}+$/u.test(key) && /^[a-z ]+$/.test(roles.category?.key ?? ''));
  const names = ranked(titled, 'name');
  roles.secondName = findSecondName(titled, names);
  if (!roles.name) [roles.name, roles.secondName] = [roles.secondName, undefined];
  const found = findPrices(titled);
  const tags = titled.filter(({ key }) => TAG_LISTS.includes(key) || TAG_FLAGS.includes(key.replace(/^is /, '')));

  const isNameInferred = !roles.name;
  const used = new Set(
    [...Object.values(roles), ...found.prices, ...found.otherPrices, ...tags].map((column) => column?.index),
  );
  roles.name ??= inferName(
    titled.filter(({ index }) => !used.has(index)),
    roles.description,
  );
  if (roles.name === roles.description) roles.description = undefined;
  const groupFlags = titled.filter(({ key }) => key.startsWith('modifier set '));
  return { ...found, all, roles, isNameInferred, tags, groupFlags, doubt: found.doubt || twins(names) };
}

export function isHeader({ roles, prices, doubt }: Columns): boolean {
  return roles.name !== undefined && (prices.length > 0 || doubt !== '');
}

export function headerScore(cells: string[]): number {
  const columns = readHeader(cells);
  const known =
    Object.values(columns.roles).filter(Boolean).length + columns.prices.length - Number(columns.isNameInferred);
  return known + (isHeader(columns) ? HEADER_SCORE : 0);
}
