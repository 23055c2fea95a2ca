import type { OrderType } from '../order/order';

/** In every limit, 0 means none and equality passes. */
export interface OrderLimits {
  minSubtotalCents: number;
  /** These two hold only for delivery by a third party. */
  courierMinSubtotalCents: number;
  courierMaxSubtotalCents: number;
  inStoreMaxTotalCents: number;
}

export type Courier = 'own' | 'thirdParty';

export type SubtotalProblem =
  | { code: 'belowMinimum'; minCents: number; missingCents: number }
  | { code: 'aboveMaximum'; maxCents: number };

export function subtotalProblem(
  subtotalCents: number,
  orderType: OrderType | null,
  { limits, courier }: { limits: OrderLimits; courier: Courier },
  zone?: { minSubtotalCents?: number } | null,
): SubtotalProblem | null {
  const isByCourier = orderType === 'delivery' && courier === 'thirdParty';
  const zoneMinCents = (orderType === 'delivery' && zone?.minSubtotalCents) || 0;
  const minCents = Math.max(limits.minSubtotalCents, isByCourier ? limits.courierMinSubtotalCents : 0, zoneMinCents);
  const maxCents = isByCourier ? limits.courierMaxSubtotalCents : 0;
  if (subtotalCents < minCents) return { code: 'belowMinimum', minCents, missingCents: minCents - subtotalCents };
  return maxCents > 0 && subtotalCents > maxCents ? { code: 'aboveMaximum', maxCents } : null;
}

export function exceedsInStoreLimit(totalCents: number, { inStoreMaxTotalCents }: OrderLimits): boolean {
  return inStoreMaxTotalCents > 0 && totalCents > inStoreMaxTotalCents;
}
