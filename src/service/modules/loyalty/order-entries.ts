import { fractionOf } from '../../../domain/money';
import type { Context } from '../../context';
import type { StatusChange } from '../ordering/order';
import { appendEntry, type LedgerEntry } from './ledger';

/** A new order takes its points and gift balance, a cancelled one gives them back, and a completed one earns. */
export function writeOrderEntries(context: Context, { order, from }: StatusChange): void {
  const { merchantId, customerId, status, breakdown } = order;
  if (customerId === null) return;
  const append = (entry: LedgerEntry): void =>
    appendEntry(context, { merchantId, customerId }, { ...entry, orderId: order.id });

  if (from === null || status === 'cancelled') {
    const [sign, reason] = from === null ? ([-1, 'spent'] as const) : ([1, 'returned'] as const);
    append({ kind: 'points', amount: sign * breakdown.pointsSpent, reason });
    append({ kind: 'gift', amount: sign * breakdown.giftCardCents, reason });
  }
  if (status === 'completed') {
    const foodCents = breakdown.subtotalCents - breakdown.offerCents - breakdown.couponCents - breakdown.pointsCents;
    const rate = context.restaurants.byId(merchantId)?.points?.pointsPerDollar ?? 0;
    append({ kind: 'points', amount: fractionOf(foodCents, rate, 100), reason: 'earned' });
  }
}
