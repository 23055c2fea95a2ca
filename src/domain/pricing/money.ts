/** A charge or a discount: a fixed sum, or a share of the subtotal in hundredths of a percent. */
export type Amount = { kind: 'fixed'; cents: number } | { kind: 'percent'; basisPoints: number };

export const NO_AMOUNT: Amount = { kind: 'fixed', cents: 0 };

/** floor(cents × numerator / denominator), exact even where the product passes 2^53. */
export function fractionOf(cents: number, numerator: number, denominator: number): number {
  return Number((BigInt(Math.trunc(cents)) * BigInt(Math.trunc(numerator))) / BigInt(denominator));
}

export function centsOf(amount: Amount, subtotalCents: number): number {
  return amount.kind === 'fixed' ? amount.cents : fractionOf(subtotalCents, amount.basisPoints, 10_000);
}

export function formatCents(cents: number): string {
  const digits = String(Math.abs(Math.trunc(cents))).padStart(3, '0');
  const dollars = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${cents < 0 ? '-' : ''}$${dollars}.${digits.slice(-2)}`;
}

/** Reads typed dollars as text, never through a float. Null when it is not an amount with up to two decimals. */
export function parseDollars(text: string): number | null {
  const match = /^\$?\s*(\d{1,9}|\d{1,3}(?:,\d{3}){1,2})?(?:\.(\d{0,2}))?$/.exec(text.normalize('NFKC').trim());
  const [, dollars = '', fraction = ''] = match ?? [];
  if (!dollars && !fraction) return null;
  return Number(dollars.replaceAll(',', '')) * 100 + Number(fraction.padEnd(2, '0'));
}

/** For a keyboard: many phones' number pads have a comma in place of the point. Before three digits it marks thousands. */
export function parseTypedDollars(text: string): number | null {
  return parseDollars(
    text
      .normalize('NFKC')
      .trim()
      .replace(/^([^,.]*)[,。](\d{0,2})$/, '$1.$2'),
  );
}
