import { linePriceCents, type Cart, type CartLine } from '../menu/cart';
import type { OrderType } from '../order/order';
import type { WeeklyHours } from '../time/opening';
import { isWithinHours } from '../time/weekly-hours';
import { hasDish, type DishSet } from './dish-set';
import { centsOf, type Amount } from './money';
import { shareOut, sumOf } from './shares';

/** What is left out is no limit. */
export interface OfferLimits {
  hours?: WeeklyHours;
  orderType?: OrderType;
  only?: DishSet;
}

/** An automatic offer with a name. */
export interface Deal {
  title: string;
  discount: Amount;
  /** Of the whole order. */
  minSubtotalCents: number;
  /** For each `buy` paid in full, `get` more have the discount. Without it, the discount is given once. */
  units?: { buy: number; get: number };
  limits: OfferLimits;
  stacksWithCoupon: boolean;
}

export interface Occasion {
  orderType: OrderType | null;
  /** When the order is for: its scheduled time, or else now. */
  time?: { at: number; timeZone: string };
}

/** The limit that the order misses, whatever is in it. Hours end at their last instant, so Tuesday's end at midnight. */
export function missedLimit(limits: OfferLimits, { orderType, time }: Occasion): 'orderType' | 'hours' | null {
  if (limits.orderType && limits.orderType !== orderType) return 'orderType';
  return !limits.hours || (time && isWithinHours(limits.hours, time.at + 1, time.timeZone)) ? null : 'hours';
}

export function covers({ only }: OfferLimits, { dish }: CartLine): boolean {
  return !only || hasDish(only, dish);
}

/** One of the dish in its size, without toppings. */
function plainPriceCents({ dish, options }: CartLine): number {
  return dish.priceCents + (options.find((option) => option.isSize)?.priceCents ?? 0);
}

function coveredCount(lines: Cart, limits: OfferLimits): number {
  return sumOf(lines.map((line) => (covers(limits, line) ? line.count : 0)));
}

function unitSavings(lines: Cart, { discount, limits }: Deal, { buy, get }: NonNullable<Deal['units']>): number[] {
  const count = coveredCount(lines, limits);
  let left = Math.floor(count / (buy + get)) * get + Math.max(0, (count % (buy + get)) - buy);
  const savings = lines.map(() => 0);
  const cheapestFirst = [...lines.entries()].sort(([, a], [, b]) => plainPriceCents(a) - plainPriceCents(b));
  for (const [index, line] of cheapestFirst.filter(([, each]) => covers(limits, each))) {
    const [taken, cents] = [Math.min(left, line.count), plainPriceCents(line)];
    savings[index] = Math.min(taken * Math.min(cents, centsOf(discount, cents)), linePriceCents(line));
    left -= taken;
  }
  return savings;
}

/** What each line is worth to an offer: its price where the offer covers it, and otherwise nothing. */
export function coveredCents(lines: Cart, limits: OfferLimits, occasion: Occasion): number[] {
  const isOn = !missedLimit(limits, occasion);
  return lines.map((line) => (isOn && covers(limits, line) ? linePriceCents(line) : 0));
}

/** What the deal takes off each line. */
export function dealSavings(lines: Cart, deal: Deal, occasion: Occasion): number[] {
  const covered = coveredCents(lines, deal.limits, occasion);
  const cents = sumOf(covered);
  if (cents === 0 || sumOf(lines.map(linePriceCents)) < deal.minSubtotalCents) return lines.map(() => 0);
  if (deal.units) return unitSavings(lines, deal, deal.units);
  return shareOut(Math.min(cents, centsOf(deal.discount, cents)), covered);
}
