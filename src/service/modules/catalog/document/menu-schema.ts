import * as v from 'valibot';
import { count, flag, id, name, picture, secondName, text, week } from './values';

const group = v.object({
  id,
  name,
  secondName,
  control: v.picklist(['toggle', 'stepper']),
  min: count,
  /** 0 is unlimited. */
  max: count,
  options: v.array(v.object({ id, name, secondName, priceCents: count, soldOut: flag })),
});

const item = {
  id,
  name,
  description: text,
  priceCents: count,
  picture,
  soldOut: flag,
  tags: v.array(text),
  /** Null is whenever the restaurant is open. */
  servedHours: v.nullable(week),
  noticeMinutes: v.optional(count),
  onlyFor: v.optional(v.picklist(['pickup', 'delivery'])),
};

const dish = v.object({
  ...item,
  secondName: text,
  /** What it is called out by: `12`, `A3`. */
  number: v.optional(text),
  /** A required choice, whose surcharges are added to the cheapest size's price. */
  sizes: v.nullable(group),
  groupIds: v.array(id),
  isSignature: flag,
  isUpsell: flag,
});

const combo = v.object({ ...item, secondName, parts: v.array(group) });

export const menuDocument = v.object({
  /** The option groups that dishes share. */
  groups: v.array(group),
  categories: v.array(v.object({ id, name, secondName, dishes: v.array(dish) })),
  combos: v.array(combo),
});

export type MenuDocument = v.InferOutput<typeof menuDocument>;
export type DishDocument = v.InferOutput<typeof dish>;
export type ComboDocument = v.InferOutput<typeof combo>;
