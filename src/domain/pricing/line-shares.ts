import { linePriceCents, type Cart } from '../menu/cart';
import { shareOut, sumOf } from './shares';
import { rateOf, taxOn, type Rate, type Tax } from './tax';

/** A line's part of its order's discounts and tax. */
export interface LineShare {
  discountCents: number;
  taxCents: number;
  /** Empty for the usual rate. */
  taxRate: string;
}

export interface TaxPart {
  /** Empty for the usual rate. */
  name: string;
  cents: number;
}

interface Entry extends LineShare {
  index: number;
  priceCents: number;
}

/** Takes discounts off an order's lines one after another, and then taxes the lines. */
export class LineShares {
  readonly #tax: Tax;
  readonly #entries: Entry[];
  readonly #groups: { rate: Rate; entries: Entry[] }[];

  constructor(lines: Cart, tax: Tax) {
    const rates = new Map<string, Rate>();
    this.#tax = tax;
    this.#entries = lines.map((line, index) => {
      const rate = rateOf(tax, line.dish);
      rates.set(rate.name, rate);
      return { index, priceCents: linePriceCents(line), discountCents: 0, taxCents: 0, taxRate: rate.name };
    });
    this.#groups = [...rates.values()]
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((rate) => ({ rate, entries: this.#entries.filter(({ taxRate }) => taxRate === rate.name) }));
  }

  /**
   * Takes as much of `cents` as the lines have left, and returns that. `most` caps each line's part, and weighs it.
   * The rates share it first, so that the tax does not depend on how the dishes are split into lines.
   */
  discount(cents: number, most?: readonly number[]): number {
    const weights = this.#groups.map(({ entries }) =>
      entries.map((entry) => Math.min(entry.priceCents - entry.discountCents, most?.[entry.index] ?? Infinity)),
    );
    const taken = Math.min(cents, sumOf(weights.flat()));
    const parts = shareOut(taken, weights.map(sumOf)).flatMap((part, group) => shareOut(part, weights[group] ?? []));
    this.#groups.flatMap(({ entries }) => entries).forEach((entry, at) => (entry.discountCents += parts[at] ?? 0));
    return taken;
  }

  /** Rounds once for each rate. */
  addTax(): TaxPart[] {
    const { afterDiscount } = this.#tax;
    return this.#groups.map(({ rate, entries }) => {
      const bases = entries.map(({ priceCents, discountCents }) => priceCents - (afterDiscount ? discountCents : 0));
      const cents = taxOn(sumOf(bases), rate, this.#tax);
      const parts = shareOut(cents, bases);
      entries.forEach((entry, at) => (entry.taxCents = parts[at] ?? 0));
      return { name: rate.name, cents };
    });
  }

  list(): LineShare[] {
    return this.#entries.map(({ discountCents, taxCents, taxRate }) => ({ discountCents, taxCents, taxRate }));
  }
}
