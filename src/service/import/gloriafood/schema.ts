import * as v from 'valibot';
import { MAX_CELL_LENGTH } from '../menu-file/limits';
import { tidy } from '../menu-file/words';

const MAX_LIST = 1000;
/** A category's groups are repeated for each of its items. */
const MAX_GROUPS = 100;

const text = v.pipe(
  v.nullish(v.string(), ''),
  v.transform((written) => tidy(written.slice(0, MAX_CELL_LENGTH))),
);
const name = v.pipe(text, v.nonEmpty('it is empty'));
const flag = v.nullish(v.boolean(), false);
const figure = v.union([v.number(), v.pipe(v.string(), v.decimal(), v.transform(Number))]);
const count = v.nullish(v.pipe(figure, v.integer(), v.minValue(0)), 0);
const cents = v.pipe(
  figure,
  v.finite(),
  v.transform((dollars) => Math.round(dollars * 100)),
);
const tooMany = (max: number): string => `it has more than ${max} entries, which is the limit`;
const list = <Entry extends v.GenericSchema>(
  entry: Entry,
  max = MAX_LIST,
): v.GenericSchema<unknown, v.InferOutput<Entry>[]> =>
  v.nullish(v.pipe(v.array(entry), v.maxLength(max, tooMany(max))), []);

/** Loose objects keep the fields that we do not read, so that they can be listed. */
const option = v.looseObject({ name, price: cents, default: flag });

const group = v.looseObject({
  name,
  required: flag,
  allow_quantity: flag,
  force_min: count,
  force_max: count,
  options: list(option),
});

const size = v.looseObject({ name, price: cents, default: flag, groups: list(group, MAX_GROUPS) });

export const item = v.looseObject({
  id: v.nullish(v.union([v.number(), v.string()]), ''),
  name,
  description: text,
  price: cents,
  tags: list(v.string()),
  sizes: list(size),
  groups: list(group, MAX_GROUPS),
  extras: v.nullish(
    v.looseObject({ menu_item_order_types: list(v.string()), menu_item_allergens_values: list(v.object({ name })) }),
    { menu_item_order_types: [], menu_item_allergens_values: [] },
  ),
});

/** Items are checked one at a time, so that a bad one costs only itself. */
export const category = v.looseObject({ name, items: list(v.unknown()), groups: list(group, MAX_GROUPS) });

export const menu = v.looseObject({
  currency: text,
  categories: v.pipe(v.array(v.unknown()), v.maxLength(MAX_LIST, tooMany(MAX_LIST))),
});

export type Item = v.InferOutput<typeof item>;
export type Group = v.InferOutput<typeof group>;
export type Category = v.InferOutput<typeof category>;

/** The first thing wrong, as `its "sizes.0.price" cannot be read (...)`. */
export function causeOf([issue]: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  const path = v.getDotPath(issue);
  return `${path ? `its "${path}"` : 'it'} cannot be read (${issue.message.slice(0, 100)})`;
}
