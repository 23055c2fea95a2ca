import type { DishRef } from '../menu/menu';
import { hasDish, type DishSet } from './dish-set';
import { fractionOf } from './money';

export interface NamedRate extends DishSet {
  name: string;
  ratePerTenMillion: number;
}

export interface Tax {
  /** For whatever no named rate lists. Parts per ten million, which is a percent × 100,000: 8.875% is 887,500. */
  ratePerTenMillion: number;
  afterDiscount: boolean;
  /** Missing is `down`. */
  rounding?: 'down' | 'nearest';
  rates?: NamedRate[];
}

/** The usual rate's name is empty. */
export type Rate = Pick<NamedRate, 'name' | 'ratePerTenMillion'>;

export function rateOf({ rates, ratePerTenMillion }: Tax, dish: DishRef): Rate {
  return rates?.find((rate) => hasDish(rate, dish)) ?? { name: '', ratePerTenMillion };
}

/** To the nearest cent, a half goes up. */
export function taxOn(cents: number, { ratePerTenMillion }: Rate, { rounding }: Tax): number {
  const halfCents = fractionOf(cents, ratePerTenMillion, 5_000_000);
  return Math.floor((halfCents + (rounding === 'nearest' ? 1 : 0)) / 2);
}
