import type { InferInput } from 'valibot';
import type { Deal, OfferLimits } from '../../../../domain/pricing/deals';
import type { limitedOffer, offerLimits } from '../../../../wire/loyalty/deals';
import { flagOf, reductionOf } from '../../../platform/http/wire-values';

export function limitsView({ hours, orderType, only }: OfferLimits): InferInput<typeof offerLimits> {
  return {
    offerHours: hours?.map((ranges) => [...ranges]),
    onlyPayType: orderType && (orderType === 'pickup' ? 1 : 2),
    only,
  };
}

export function dealView(deal: Deal): InferInput<typeof limitedOffer> {
  return {
    title: deal.title,
    orderMin: deal.minSubtotalCents,
    ...reductionOf(deal.discount),
    buyCount: deal.units?.buy,
    getCount: deal.units?.get,
    combinedStatus: flagOf(deal.stacksWithCoupon),
    limits: limitsView(deal.limits),
  };
}
