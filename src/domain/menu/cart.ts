import type { Why } from '../why';
import { dishKey, type Dish, type DishRef } from './menu';
import { namesOf, type Named } from './names';

export const MAX_QUANTITY = 99;
export const MAX_REMARKS_LENGTH = 200;
export const MAX_CART_LINES = 200;

export type Side = 'left' | 'right';

export interface OptionRef extends Named {
  groupId: string;
  id: string;
  /** Set where the option's own name would not say which is meant. */
  group?: Named;
}

export interface ChosenOption extends OptionRef {
  /** Missing for the whole dish. */
  side?: Side;
  isSize?: boolean;
  tags?: string[];
  /** What one costs on this line, after its size, its side and what is free. Free and paid ones are listed apart. */
  priceCents: number;
  /** For one unit of the dish. */
  count: number;
}

export type CartDish = Named & Pick<Dish, 'kind' | 'id' | 'categoryId' | 'description' | 'priceCents' | 'pictureUrl'>;

export interface CartLine {
  dish: CartDish;
  options: readonly ChosenOption[];
  /** The defaults that were taken off. */
  without?: readonly OptionRef[];
  remarks: string;
  count: number;
  /** The restaurant cannot make it. The line stays in sight but out of every total. */
  invalid: boolean;
  /** Why not, where the service said. */
  fault?: Why;
}

export type Cart = readonly CartLine[];

export interface CartChange {
  cart: Cart;
  /** Set when a limit held the change back, so that the customer can be told. */
  limit: 'quantity' | 'lines' | null;
}

export function newLine(dish: CartDish, options: readonly ChosenOption[] = [], count = 1, remarks = ''): CartLine {
  const { kind, id, categoryId, description, priceCents, pictureUrl } = dish;
  const cartDish = { kind, id, categoryId, ...namesOf(dish), description, priceCents, pictureUrl };
  return { dish: cartDish, options, remarks: remarks.trim(), count, invalid: false };
}

/** Equal keys merge. Remarks are part of the key, so that an allergy note is never lost. */
export function lineKey({ dish, options, remarks }: CartLine): string {
  const counts = new Map<string, number>();
  for (const { groupId, id, side, count } of options) {
    const key = JSON.stringify([groupId, id, side]);
    counts.set(key, (counts.get(key) ?? 0) + count);
  }
  const choices = [...counts].map(([key, count]) => `${key}${count}`).sort();
  return JSON.stringify([dishKey(dish), choices, remarks.trim()]);
}

export function unitPriceCents({ dish, options }: Pick<CartLine, 'dish' | 'options'>): number {
  return options.reduce((sum, option) => sum + option.priceCents * option.count, dish.priceCents);
}

export function linePriceCents(line: CartLine): number {
  return unitPriceCents(line) * line.count;
}

export function validLines(cart: Cart): Cart {
  return cart.filter((line) => !line.invalid);
}

export function subtotalCents(cart: Cart): number {
  return validLines(cart).reduce((sum, line) => sum + linePriceCents(line), 0);
}

export function itemCount(cart: Cart): number {
  return validLines(cart).reduce((sum, line) => sum + line.count, 0);
}

export function dishCount(cart: Cart, { kind, id }: DishRef): number {
  return itemCount(cart.filter(({ dish }) => dish.kind === kind && dish.id === id));
}

function removeLine(cart: Cart, key: string): Cart {
  return cart.filter((line) => lineKey(line) !== key);
}

function insertLine(cart: Cart, line: CartLine, position: number): CartChange {
  const key = lineKey(line);
  if (line.count <= 0) return { cart: removeLine(cart, key), limit: null };
  const twin = cart.find((other) => lineKey(other) === key);
  if (!twin && cart.length >= MAX_CART_LINES) return { cart, limit: 'lines' };
  const wanted = line.count + (twin?.count ?? 0);
  const merged = { ...line, count: Math.min(wanted, MAX_QUANTITY) };
  return {
    cart: twin
      ? cart.map((other) => (other === twin ? merged : other))
      : [...cart.slice(0, position), merged, ...cart.slice(position)],
    limit: wanted > MAX_QUANTITY ? 'quantity' : null,
  };
}

/** Adds a line, merging it with its twin. A count of 0 removes the twin. */
export function addLine(cart: Cart, line: CartLine): CartChange {
  return insertLine(cart, line, cart.length);
}

/** Puts an edited line where the old one stood, unless the edit made it another line's twin. */
export function replaceLine(cart: Cart, key: string, line: CartLine): CartChange {
  const position = cart.findIndex((other) => lineKey(other) === key);
  return insertLine(removeLine(cart, key), line, position < 0 ? cart.length : position);
}

/** A dish that cannot be made, or with `key`, one line of it. */
export interface Gone extends DishRef {
  key?: string;
  fault?: Why;
}

export function flagInvalid(cart: Cart, gone: readonly Gone[]): Cart {
  return cart.map((line) => {
    const found = gone.find((each) => (each.key ? each.key === lineKey(line) : dishKey(each) === dishKey(line.dish)));
    return found ? { ...line, invalid: true, fault: found.fault } : line;
  });
}

export function clearInvalidFlags(cart: Cart): Cart {
  return cart.map((line) => (line.invalid ? { ...line, invalid: false, fault: undefined } : line));
}
