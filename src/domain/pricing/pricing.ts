import { centsOf, fractionOf, type Amount } from './money';
import { chooseDiscounts, redeemPoints, type AutomaticOffer, type OfferTerms, type PointsTerms } from './offers';
import type { OrderType } from '../order/order';

export interface Tax {
  /** Parts per ten million, which is a percent × 100,000: 8.875% is 887,500. */
  ratePerTenMillion: number;
  afterDiscount: boolean;
}

export interface DeliveryFees {
  feeCents: number;
  service: Amount;
}

export interface PriceTerms extends OfferTerms {
  orderType: OrderType | null;
  tax: Tax;
  packing: Amount;
  /** Unknown until an address has been checked. */
  delivery?: DeliveryFees | null;
  /** Given only when the customer chose to spend points. */
  points?: PointsTerms | null;
  tipCents?: number;
  /** The most that the customer wants to take from their gift balance. */
  giftCardCents?: number;
}

export interface Breakdown {
  subtotalCents: number;
  /** Free delivery shows as a delivery fee of 0, not in `offerCents`. */
  offerKind: AutomaticOffer['kind'] | null;
  offerCents: number;
  couponCents: number;
  pointsCents: number;
  pointsSpent: number;
  taxCents: number;
  packingCents: number;
  deliveryCents: number;
  serviceCents: number;
  tipCents: number;
  totalCents: number;
  /** A way of paying, not a discount: it leaves the total as it is. */
  giftCardCents: number;
}

/** What is left to pay by card, cash or in store. */
export function dueCents({ totalCents, giftCardCents }: Breakdown): number {
  return totalCents - giftCardCents;
}

/** Prices an order in integers, flooring once per component. The widget and the service both use it. */
export function priceOrder(subtotalCents: number, terms: PriceTerms, isEmpty = subtotalCents === 0): Breakdown {
  const orderType = isEmpty ? null : terms.orderType;
  const delivery = orderType === 'delivery' ? terms.delivery : null;
  const { offer, couponCents: couponWorthCents } = chooseDiscounts(terms, subtotalCents, delivery?.feeCents ?? 0);
  const isDeliveryFree = offer?.kind === 'freeDelivery';

  const offerCents = isDeliveryFree ? 0 : (offer?.savingCents ?? 0);
  const couponCents = Math.min(couponWorthCents, subtotalCents - offerCents);
  const redeemed = redeemPoints(terms.points, subtotalCents, subtotalCents - offerCents - couponCents);
  const foodCents = subtotalCents - offerCents - couponCents - redeemed.cents;

  const additions = {
    taxCents: fractionOf(terms.tax.afterDiscount ? foodCents : subtotalCents, terms.tax.ratePerTenMillion, 10_000_000),
    packingCents: orderType === 'pickup' ? centsOf(terms.packing, subtotalCents) : 0,
    deliveryCents: delivery && !isDeliveryFree ? delivery.feeCents : 0,
    serviceCents: delivery ? centsOf(delivery.service, subtotalCents) : 0,
    tipCents: isEmpty ? 0 : (terms.tipCents ?? 0),
  };
  const totalCents = Object.values(additions).reduce((sum, cents) => sum + cents, foodCents);

  return {
    subtotalCents,
    offerKind: offer?.kind ?? null,
    offerCents,
    couponCents,
    pointsCents: redeemed.cents,
    pointsSpent: redeemed.points,
    ...additions,
    totalCents,
    giftCardCents: Math.min(terms.giftCardCents ?? 0, totalCents),
  };
}
