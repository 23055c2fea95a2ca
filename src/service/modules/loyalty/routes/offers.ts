import type { InferInput } from 'valibot';
import { getAllOffer, getCouponInfo, getMerchantTip, hasFirstPreferential, type coupon } from '../../../../wire/offers';
import { getLoyaltyRewardList, getStoreOfferList } from '../../../../wire/rewards';
import { getUpsells } from '../../../../wire/upsells';
import { addMerchantPv } from '../../../../wire/visits';
import type { CallContext } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import { refuseLapsedLogin, requireLogin } from '../../../platform/http/caller';
import { ofAddress, spend } from '../../../platform/limits/allowance';
import { PER_ADDRESS } from '../../../platform/limits/limits';
import type { CouponTerms } from '../../catalog/restaurant';
import { menuItems } from '../../catalog/restaurant-menu';
import { claimantOf } from '../claimant';
import { isLocked, listedCoupons, requireCoupon } from '../coupons';
import { firstOrderOffer } from '../first-order';
import { countVisit } from '../../site/visits';
import { servedReply } from '../../catalog/routes/menu';
import { dishView } from '../../catalog/routes/menu-view';
import { flagOf, reductionOf } from '../../../platform/http/wire-values';

type CouponView = InferInput<typeof coupon>;

function couponView(terms: CouponTerms): CouponView {
  const { reduceType, reduceAmount } = reductionOf(terms.discount);
  return {
    preferentialId: terms.id,
    code: terms.code,
    preferentialType: reduceType,
    preferentialDiscount: reduceAmount,
    orderMin: terms.minSubtotalCents,
    title: terms.title,
    endTime: terms.endsAt === null ? undefined : terms.endsAt - 1,
    levelName: terms.requiredLevel?.name,
  };
}

function listView(context: CallContext, isWanted: (terms: CouponTerms) => boolean): CouponView[] {
  const customerId = requireLogin(context.caller);
  return listedCoupons(context, claimantOf(context.caller))
    .filter(isWanted)
    .map((terms) => ({ ...couponView(terms), locked: flagOf(isLocked(context, terms, customerId)) }));
}

export function usableCoupons(context: CallContext): CouponView[] {
  return listView(context, () => true).filter(({ locked }) => !locked);
}

export const offerRoutes: Route[] = [
  answer(hasFirstPreferential, ({ orderId }, context) => {
    const offer = context.restaurant.firstOrderOffer;
    if (!offer) return { hasFirstPreferential: 0, isPreferential: 0 };
    const { benefit } = offer;
    return {
      hasFirstPreferential: 1,
      isPreferential: flagOf(firstOrderOffer(context, claimantOf(context.caller, orderId)) !== null),
      combinedStatus: flagOf(offer.stacksWithCoupon),
      ...(benefit.kind === 'freeDelivery' ? { preferentialType: 1 } : { preferentialType: 2, ...reductionOf(benefit) }),
    };
  }),

  answer(getCouponInfo, ({ code, orderId }, context) => {
    refuseLapsedLogin(context.caller);
    return couponView(requireCoupon(context, code, claimantOf(context.caller, orderId)));
  }),

  answer(getAllOffer, (_request, context) => usableCoupons(context)),
  answer(getStoreOfferList, (_request, context) => listView(context, ({ isMembersOnly }) => !isMembersOnly)),
  answer(getLoyaltyRewardList, (_request, context) => listView(context, ({ isMembersOnly }) => isMembersOnly)),
  answer(getMerchantTip, (_request, { restaurant }) => restaurant.tipBasisPoints),

  answer(getUpsells, ({ date }, context) =>
    servedReply(context, 'upsells', date, (isServed) =>
      menuItems(context.restaurant.menu)
        .filter((item) => item.isUpsell && !item.soldOut && isServed(item))
        .map(dishView),
    ),
  ),

  answer(addMerchantPv, ({ source }, context) => {
    spend(ofAddress(context, PER_ADDRESS.visits));
    countVisit(context, source);
    return true;
  }),
];
