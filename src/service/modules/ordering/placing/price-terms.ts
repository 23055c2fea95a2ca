import { formatCents } from '../../../../domain/money';
import type { Coupon } from '../../../../domain/offers';
import type { PriceTerms } from '../../../../domain/pricing';
import { phoneKey } from '../../../../domain/typed-input';
import type { CallContext } from '../../../context';
import { Refusal } from '../../../platform/refusal';
import { claimantOf, type Claimant } from '../../loyalty/claimant';
import { couponProblem, findCoupon, requireCoupon } from '../../loyalty/coupons';
import { firstOrderOffer } from '../../loyalty/first-order';
import { balanceOf, type LedgerKind } from '../../loyalty/ledger';
import type { Delivery } from '../checks/check-place';
import type { OrderDraft } from '../draft';

/** A coupon with its id is counted on, and refused with the reason. A bare code is used only if it works and wins. */
function couponOf(context: CallContext, draft: OrderDraft, claimant: Claimant, subtotalCents: number): Coupon | null {
  const { couponId, couponCode } = draft;
  if (!couponId) {
    const spare = couponCode && findCoupon(context, couponCode);
    return spare && !couponProblem(context, spare, claimant) ? spare : null;
  }
  const coupon = requireCoupon(context, couponCode, claimant);
  if (subtotalCents >= coupon.minSubtotalCents) return coupon;
  const minimum = formatCents(coupon.minSubtotalCents);
  throw new Refusal('refused', `The code ${coupon.code} needs an order of ${minimum} or more.`);
}

/** All that decides the price besides the lines. It runs in the order's transaction, so what it reads stays true. */
export function gatherPriceTerms(
  context: CallContext,
  draft: OrderDraft,
  delivery: Delivery | null,
  subtotalCents: number,
): PriceTerms {
  const { database, restaurant, caller } = context;
  const { customerId } = caller;
  const claimant = { ...claimantOf(caller), phone: phoneKey(draft.contact.phone) };
  const balance = (kind: LedgerKind): number => (customerId === null ? 0 : balanceOf({ database, customerId }, kind));
  if (draft.tipCents > 0 && restaurant.tipBasisPoints.length === 0) {
    throw new Refusal('refused', 'The restaurant does not take tips online.');
  }
  if (draft.giftCardCents > 0 && draft.giftCardCents > balance('gift')) {
    throw new Refusal('refused', `Your gift card balance is only ${formatCents(balance('gift'))}.`);
  }
  return {
    orderType: draft.type,
    tax: restaurant.tax,
    packing: restaurant.packing,
    delivery: delivery?.fees,
    ruleOffers: restaurant.ruleOffers,
    firstOrder: firstOrderOffer(context, claimant),
    coupon: couponOf(context, draft, claimant, subtotalCents),
    points: draft.usesPoints && restaurant.points ? { ...restaurant.points, balance: balance('points') } : null,
    tipCents: draft.tipCents,
    giftCardCents: draft.giftCardCents,
  };
}
