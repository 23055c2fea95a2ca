import { formatCents } from '../../../../domain/pricing/money';
import type { OrderType, PaymentMethod } from '../../../../domain/order/order';
import { exceedsInStoreLimit, subtotalProblem } from '../../../../domain/pricing/order-limits';
import { dueCents, type Breakdown } from '../../../../domain/pricing/pricing';
import type { CallContext } from '../../../context';
import { Refusal } from '../../../platform/refusal';

const REASONS = { card: 'cardsOff', inStore: 'inStoreOff', cash: 'cashOff' } as const;

const UNAVAILABLE: Record<PaymentMethod, string> = {
  card: 'Online payment is not available right now. Please choose another way to pay.',
  inStore: 'Paying in store is not available right now. Please choose another way to pay.',
  cash: 'Paying by cash is not available right now. Please choose another way to pay.',
};

export function checkSubtotal({ restaurant }: CallContext, type: OrderType, subtotalCents: number): void {
  const { limits, delivery } = restaurant;
  const problem = subtotalProblem(subtotalCents, type, { limits, courier: delivery.courier });
  if (!problem) return;
  const [amountCents, limit] =
    problem.code === 'belowMinimum'
      ? [problem.minCents, 'minimum order']
      : [problem.maxCents, 'largest order for delivery'];
  throw new Refusal('refused', `The ${limit} is ${formatCents(amountCents)}.`, {
    reason: problem.code,
    values: { amountCents },
  });
}

/** Refuses unless the restaurant takes at least one of these. */
export function checkMethodOffered({ restaurant, gatewayFor }: CallContext, ...methods: PaymentMethod[]): void {
  const isOffered = (method: PaymentMethod): boolean =>
    method === 'card' ? gatewayFor(restaurant) !== null : restaurant.payment[method];
  const [first = 'card'] = methods;
  if (!methods.some(isOffered)) throw new Refusal('payTypeUnavailable', UNAVAILABLE[first], { reason: REASONS[first] });
}

/** With nothing left to pay, any method will do. */
export function checkPayment(context: CallContext, method: PaymentMethod, breakdown: Breakdown): void {
  if (dueCents(breakdown) === 0) return;
  checkMethodOffered(context, method);
  const leastCents = method === 'card' ? (context.gatewayFor(context.restaurant)?.minimumCents ?? 0) : 0;
  if (dueCents(breakdown) < leastCents) {
    const least = formatCents(leastCents);
    throw new Refusal(
      'refused',
      `A card cannot be charged less than ${least}. Please add an item or pay another way.`,
      { reason: 'cardMinimum', values: { amountCents: leastCents } },
    );
  }
  const { limits } = context.restaurant;
  if (method === 'inStore' && exceedsInStoreLimit(breakdown.totalCents, limits)) {
    throw new Refusal('refused', `In-store Payments cannot exceed ${formatCents(limits.inStoreMaxTotalCents)}`, {
      reason: 'inStoreMaximum',
      values: { amountCents: limits.inStoreMaxTotalCents },
    });
  }
}
