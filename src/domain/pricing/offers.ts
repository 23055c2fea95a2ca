import type { OfferLimits } from './deals';
import { centsOf, fractionOf, type Amount } from './money';

export interface FirstOrderOffer {
  benefit: Amount | { kind: 'freeDelivery' };
  stacksWithCoupon: boolean;
}

export interface OfferRule {
  id: string;
  minSubtotalCents: number;
  discount: Amount;
}

/** "Spend this much, save that much", for everyone. */
export interface RuleOffers {
  rules: OfferRule[];
  stacksWithCoupon: boolean;
}

export interface Coupon {
  id: string;
  code: string;
  minSubtotalCents: number;
  discount: Amount;
  /** A percent is then of the dishes that it covers. */
  limits?: OfferLimits;
}

export interface PointsTerms {
  balance: number;
  /** Points are spent in whole blocks: `blockPoints` buy `blockCents`. */
  blockPoints: number;
  blockCents: number;
  /** Caps per order, as a sum and as a share of the subtotal. 0 is no cap. */
  maxCents: number;
  maxBasisPoints: number;
}

export interface AutomaticOffer {
  kind: 'firstOrder' | 'freeDelivery' | 'rule' | 'deal';
  /** A deal has these two: its name, and its saving line by line. */
  title?: string;
  lineCents?: number[];
  savingCents: number;
  stacksWithCoupon: boolean;
}

export interface OfferTerms {
  firstOrder?: FirstOrderOffer | null;
  ruleOffers?: RuleOffers | null;
  /** What each deal would save. */
  dealOffers?: AutomaticOffer[];
  coupon?: Coupon | null;
}

function saving(discount: Amount, subtotalCents: number): number {
  return Math.min(subtotalCents, centsOf(discount, subtotalCents));
}

/** The automatic offer that saves most. A tie goes to the first-order offer. */
function bestOffer(terms: OfferTerms, subtotalCents: number, deliveryFeeCents: number): AutomaticOffer | null {
  const candidates: AutomaticOffer[] = [];
  if (terms.firstOrder) {
    const { benefit, stacksWithCoupon } = terms.firstOrder;
    candidates.push(
      benefit.kind === 'freeDelivery'
        ? { kind: 'freeDelivery', savingCents: deliveryFeeCents, stacksWithCoupon }
        : { kind: 'firstOrder', savingCents: saving(benefit, subtotalCents), stacksWithCoupon },
    );
  }
  const { rules = [], stacksWithCoupon = false } = terms.ruleOffers ?? {};
  for (const rule of rules.filter(({ minSubtotalCents }) => subtotalCents >= minSubtotalCents)) {
    candidates.push({ kind: 'rule', savingCents: saving(rule.discount, subtotalCents), stacksWithCoupon });
  }
  return [...candidates, ...(terms.dealOffers ?? [])].reduce<AutomaticOffer | null>(
    (best, next) => (next.savingCents > (best?.savingCents ?? 0) ? next : best),
    null,
  );
}

/** Picks the automatic offer and the coupon. Where they do not stack, the larger applies and a tie keeps the offer. */
export function chooseDiscounts(
  terms: OfferTerms,
  subtotalCents: number,
  deliveryFeeCents: number,
): { offer: AutomaticOffer | null; couponCents: number } {
  const { coupon } = terms;
  const offer = bestOffer(terms, subtotalCents, deliveryFeeCents);
  const couponCents = coupon && subtotalCents >= coupon.minSubtotalCents ? saving(coupon.discount, subtotalCents) : 0;
  if (!offer || offer.stacksWithCoupon) return { offer, couponCents };
  return couponCents > offer.savingCents ? { offer: null, couponCents } : { offer, couponCents: 0 };
}

/** The most that points can take off, in whole blocks, when `leftCents` of the subtotal is still to pay. */
export function redeemPoints(
  terms: PointsTerms | null | undefined,
  subtotalCents: number,
  leftCents: number,
): { points: number; cents: number } {
  if (!terms || terms.blockPoints <= 0 || terms.blockCents <= 0) return { points: 0, cents: 0 };
  const capCents = Math.min(
    leftCents,
    terms.maxCents || leftCents,
    terms.maxBasisPoints ? fractionOf(subtotalCents, terms.maxBasisPoints, 10_000) : leftCents,
  );
  const blocks = Math.max(0, Math.floor(Math.min(terms.balance / terms.blockPoints, capCents / terms.blockCents)));
  return { points: blocks * terms.blockPoints, cents: blocks * terms.blockCents };
}
