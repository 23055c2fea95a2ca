import type { KitchenOrder } from '../../../wire/staff/kitchen-order';
import type { DayTotals } from '../../../wire/staff/kitchen-reports';

export function dayTotals(orders: readonly KitchenOrder[]): DayTotals {
  const sold = orders.filter(({ status }) => status !== 'cancelled');
  const amounts = {
    subtotalCents: 0,
    discountCents: 0,
    taxCents: 0,
    packingCents: 0,
    deliveryCents: 0,
    serviceCents: 0,
    tipCents: 0,
    totalCents: 0,
    giftCardCents: 0,
  };
  const paidCents = { card: 0, inStore: 0, cash: 0 };
  for (const order of sold) {
    for (const name of Object.keys(amounts) as (keyof typeof amounts)[]) amounts[name] += order.amounts[name];
    paidCents[order.paymentMethod] += order.amounts.totalCents - order.amounts.giftCardCents;
  }
  return { orderCount: sold.length, amounts, paidCents, cancelledCount: orders.length - sold.length };
}
