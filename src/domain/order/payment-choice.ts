import type { Merchant } from '../merchant';
import type { OrderType, PaymentMethod } from './order';

/** Card first, as it is the default. */
export function offeredMethods(accepts: Merchant['accepts'], orderType: OrderType | null): PaymentMethod[] {
  const methods: PaymentMethod[] = ['card', orderType === 'delivery' ? 'cash' : 'inStore'];
  return methods.filter((method) => accepts[method]);
}

/** The customer's choice where it is on offer, else whatever is. */
export function chooseMethod(offered: readonly PaymentMethod[], paysOnHandover: boolean): PaymentMethod | null {
  return offered.at(paysOnHandover ? -1 : 0) ?? null;
}

/** The least that Stripe charges in dollars. */
export const STRIPE_MINIMUM_CENTS = 50;
