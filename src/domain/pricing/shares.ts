import { fractionOf } from './money';

export function sumOf(amounts: readonly number[]): number {
  return amounts.reduce((sum, cents) => sum + cents, 0);
}

/** Splits a sum in proportion to the weights. The odd cents go to the largest remainders, a tie to the earlier. */
export function shareOut(cents: number, weights: readonly number[]): number[] {
  const whole = sumOf(weights);
  if (whole === 0) return weights.map(() => 0);
  const parts = weights.map((weight) => ({
    cents: fractionOf(cents, weight, whole),
    remainder: Number((BigInt(Math.trunc(cents)) * BigInt(Math.trunc(weight))) % BigInt(Math.trunc(whole))),
  }));
  const oddCents = cents - sumOf(parts.map((part) => part.cents));
  for (const part of [...parts].sort((a, b) => b.remainder - a.remainder).slice(0, oddCents)) part.cents += 1;
  return parts.map((part) => part.cents);
}
