import { formatCents, type Amount } from '../../../domain/pricing/money';

export function amountText(amount: Amount): string {
  return amount.kind === 'fixed' ? formatCents(amount.cents) : `${amount.basisPoints / 100}%`;
}

/** Both languages group digits alike. */
export function pointsText(points: number): string {
  return points.toLocaleString('en-US');
}
