import { lineKey, subtotalCents as subtotalOf, validLines, type Cart } from '../menu/cart';
import { coveredCents, dealSavings, type Deal, type Occasion } from './deals';
import { LineShares, type LineShare, type TaxPart } from './line-shares';
import { centsOf, type Amount } from './money';
import { chooseDiscounts, redeemPoints, type AutomaticOffer, type OfferTerms, type PointsTerms } from './offers';
import { sumOf } from './shares';
import type { Tax } from './tax';

export interface DeliveryFees {
  feeCents: number;
  service: Amount;
  /** The zone's own least subtotal. */
  minSubtotalCents?: number;
  /** From this subtotal on, `feeCents` is waived. 0 or missing is never. */
  freeOverCents?: number;
}

export interface PriceTerms extends Omit<OfferTerms, 'dealOffers'>, Occasion {
  tax: Tax;
  packing: Amount;
  deals?: Deal[];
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
  /** A deal's. */
  offerTitle?: string;
  offerCents: number;
  couponCents: number;
  pointsCents: number;
  pointsSpent: number;
  taxCents: number;
  /** `taxCents` by rate, where a line has a named one. */
  taxes?: TaxPart[];
  packingCents: number;
  deliveryCents: number;
  /** The order is large enough for its zone to be free. */
  isDeliveryWaived?: true;
  serviceCents: number;
  tipCents: number;
  totalCents: number;
  /** A way of paying, not a discount: it leaves the total as it is. */
  giftCardCents: number;
}

export interface PricedOrder {
  breakdown: Breakdown;
  /** One for each valid line, in the cart's order. */
  shares: LineShare[];
}

/** What is left to pay by card, cash or in store. */
export function dueCents({ totalCents, giftCardCents }: Breakdown): number {
  return totalCents - giftCardCents;
}

/** The offers, with those that depend on the lines worked out as sums. */
export function offersFor(lines: Cart, terms: PriceTerms): OfferTerms {
  const { coupon, deals = [] } = terms;
  const dealOffers = deals.map((deal): AutomaticOffer => {
    const lineCents = dealSavings(lines, deal, terms);
    const { title, stacksWithCoupon } = deal;
    return { kind: 'deal', title, stacksWithCoupon, lineCents, savingCents: sumOf(lineCents) };
  });
  if (!coupon?.limits) return { ...terms, dealOffers };
  const covered = sumOf(coveredCents(lines, coupon.limits, terms));
  const discount: Amount = { kind: 'fixed', cents: Math.min(covered, centsOf(coupon.discount, covered)) };
  return { ...terms, dealOffers, coupon: { ...coupon, discount } };
}

function priceLines(lines: Cart, terms: PriceTerms): PricedOrder {
  const subtotalCents = subtotalOf(lines);
  const orderType = lines.length === 0 ? null : terms.orderType;
  const delivery = orderType === 'delivery' ? terms.delivery : null;
  const isWaived = !!delivery?.freeOverCents && subtotalCents >= delivery.freeOverCents;
  const feeCents = delivery && !isWaived ? delivery.feeCents : 0;
  const { offer, couponCents: couponWorthCents } = chooseDiscounts(offersFor(lines, terms), subtotalCents, feeCents);
  const isDeliveryFree = offer?.kind === 'freeDelivery';

  const shares = new LineShares(lines, terms.tax);
  const offerCents = shares.discount(isDeliveryFree ? 0 : (offer?.savingCents ?? 0), offer?.lineCents);
  const couponCents = shares.discount(couponWorthCents, coveredCents(lines, terms.coupon?.limits ?? {}, terms));
  const redeemed = redeemPoints(terms.points, subtotalCents, subtotalCents - offerCents - couponCents);
  const foodCents = subtotalCents - offerCents - couponCents - shares.discount(redeemed.cents);
  const taxes = shares.addTax();

  const additions = {
    taxCents: sumOf(taxes.map(({ cents }) => cents)),
    packingCents: orderType === 'pickup' ? centsOf(terms.packing, subtotalCents) : 0,
    deliveryCents: isDeliveryFree ? 0 : feeCents,
    serviceCents: delivery ? centsOf(delivery.service, subtotalCents) : 0,
    tipCents: lines.length === 0 ? 0 : (terms.tipCents ?? 0),
  };
  const totalCents = foodCents + sumOf(Object.values(additions));
  const breakdown: Breakdown = {
    subtotalCents,
    offerKind: offer?.kind ?? null,
    ...(offer?.title && { offerTitle: offer.title }),
    offerCents,
    couponCents,
    pointsCents: redeemed.cents,
    pointsSpent: redeemed.points,
    ...additions,
    ...(taxes.some(({ name }) => name) && { taxes }),
    ...(isWaived && { isDeliveryWaived: true }),
    totalCents,
    giftCardCents: Math.min(terms.giftCardCents ?? 0, totalCents),
  };
  return { breakdown, shares: shares.list() };
}

/** Prices an order in integers, rounding once per component. The widget and the service both use it. */
export function priceOrder(cart: Cart, terms: PriceTerms): PricedOrder {
  // Ties go to the earlier line, so the lines are put in an order that tapping cannot change.
  const sorted = validLines(cart)
    .map((line, index) => ({ line, index, key: lineKey(line) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  const { breakdown, shares } = priceLines(
    sorted.map(({ line }) => line),
    terms,
  );
  const placed = shares.map((share, at) => ({ share, index: sorted[at]?.index ?? at }));
  return { breakdown, shares: placed.sort((a, b) => a.index - b.index).map(({ share }) => share) };
}
