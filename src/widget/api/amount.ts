import type { Amount } from '../../domain/pricing/money';

/** The wire sends one number, and a separate code that says whether it is cents or basis points. */
export function toAmount(value: number, isPercent: boolean): Amount {
  const whole = Math.max(0, Math.trunc(value));
  return isPercent ? { kind: 'percent', basisPoints: whole } : { kind: 'fixed', cents: whole };
}
