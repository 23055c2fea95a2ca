import type { Cart } from '../../../domain/menu/cart';
import { covers, missedLimit, type Occasion } from '../../../domain/pricing/deals';
import type { Coupon } from '../../../domain/pricing/offers';
import { Refusal } from '../../platform/refusal';

/** Refuses a coupon that is for another time, the other order type or other dishes. */
export function checkCouponLimits({ code, limits = {} }: Coupon, lines: Cart, occasion: Occasion): void {
  const missed = missedLimit(limits, occasion);
  if (missed === 'orderType') {
    const type = limits.orderType ?? '';
    throw new Refusal('refused', `The code ${code} is for ${type} orders.`, {
      reason: type === 'pickup' ? 'couponForPickup' : 'couponForDelivery',
      values: { code },
    });
  }
  if (missed) {
    throw new Refusal('refused', `The code ${code} is not for orders at that time.`, {
      reason: 'couponForHours',
      values: { code },
    });
  }
  if (!lines.some((line) => covers(limits, line))) {
    throw new Refusal('refused', `The code ${code} is for dishes that are not in your cart.`, {
      reason: 'couponForDishes',
      values: { code },
    });
  }
}
