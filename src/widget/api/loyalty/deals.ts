import type { InferOutput } from 'valibot';
import type { Deal, OfferLimits } from '../../../domain/pricing/deals';
import type { limitedOffer, offerLimits } from '../../../wire/loyalty/deals';
import { toAmount } from '../amount';

export function toLimits({ offerHours, onlyPayType, only }: InferOutput<typeof offerLimits>): OfferLimits {
  return { hours: offerHours, orderType: ([undefined, 'pickup', 'delivery'] as const)[onlyPayType], only };
}

export function toDeal(sent: InferOutput<typeof limitedOffer>): Deal {
  const [buy, get] = [Math.max(0, Math.trunc(sent.buyCount)), Math.trunc(sent.getCount)];
  return {
    title: sent.title,
    discount: toAmount(sent.reduceAmount, sent.reduceType === 2),
    minSubtotalCents: sent.orderMin,
    units: get > 0 ? { buy, get } : undefined,
    limits: sent.limits ? toLimits(sent.limits) : {},
    stacksWithCoupon: sent.combinedStatus === 1,
  };
}
