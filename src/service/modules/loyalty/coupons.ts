import { wallTime } from '../../../domain/merchant-time';
import { toAscii } from '../../../domain/typed-input';
import type { CallContext } from '../../context';
import { ofAddress } from '../../platform/limits/allowance';
import { PER_ADDRESS } from '../../platform/limits/limits';
import { Refusal } from '../../platform/refusal';
import type { CouponTerms } from '../catalog/restaurant';
import { HAS_THEIR_PHONE, IS_HOLDING, type Claimant } from './claimant';
import { lifetimePoints } from './ledger';

/** Every miss counts against the caller's address, whichever call carried the code. */
export function findCoupon(context: CallContext, typed: string): CouponTerms | undefined {
  const guesses = ofAddress(context, PER_ADDRESS.wrongCoupons);
  guesses.check();
  const code = toAscii(typed).toUpperCase();
  const coupon = context.restaurant.coupons.find((each) => each.code === code);
  if (!coupon) guesses.add();
  return coupon;
}

/** Why nothing that the customer does can make the coupon work today. Empty when that is not so. */
function unavailability(context: CallContext, coupon: CouponTerms, claimant: Claimant): string {
  const { database, restaurant, now } = context;
  const { code, startsAt, endsAt, maxUses, maxUsesPerCustomer } = coupon;
  const day = (instant: number): string => wallTime(instant, restaurant.timeZone).format('MMMM D, YYYY');
  if (startsAt !== null && now() < startsAt) return `The code ${code} starts on ${day(startsAt)}.`;
  if (endsAt !== null && now() >= endsAt) return `The code ${code} expired on ${day(endsAt - 1)}.`;
  if (!maxUses && !maxUsesPerCustomer) return '';

  const { uses = 0, ownUses = 0 } =
    database.get<{ uses: number; ownUses: number }>(
      `SELECT count(*) AS uses, count(*) FILTER (WHERE customer_id = ? OR ${HAS_THEIR_PHONE}) AS ownUses FROM orders
       WHERE merchant_id = ? AND json_extract(details, '$.coupon.id') = ? AND ${IS_HOLDING}`,
      [claimant.customerId, claimant.phone, claimant.customerId, restaurant.id, coupon.id, claimant.replacedOrderId],
    ) ?? {};
  if (maxUsesPerCustomer && ownUses >= maxUsesPerCustomer) return `You have already used the code ${code}.`;
  return maxUses && uses >= maxUses ? `The code ${code} has been used up.` : '';
}

export function isLocked({ database }: CallContext, { requiredLevel }: CouponTerms, customerId: string): boolean {
  return requiredLevel !== null && lifetimePoints({ database, customerId }) < requiredLevel.thresholdPoints;
}

/** Why this customer cannot use the coupon, whatever is in the cart. Empty when they can. */
export function couponProblem(context: CallContext, coupon: CouponTerms, claimant: Claimant): string {
  const { customerId } = claimant;
  const problem = unavailability(context, coupon, claimant);
  if (problem || !coupon.isMembersOnly) return problem;
  if (customerId === null) return `The code ${coupon.code} is for members. Please log in to use it.`;
  const isAbove = isLocked(context, coupon, customerId);
  return isAbove ? `The code ${coupon.code} is for members who have reached ${coupon.requiredLevel?.name}.` : '';
}

export function requireCoupon(context: CallContext, code: string, claimant: Claimant): CouponTerms {
  const coupon = findCoupon(context, code);
  if (!coupon) throw new Refusal('refused', 'We do not know that code. Please check it and try again.');
  const problem = couponProblem(context, coupon, claimant);
  if (problem) throw new Refusal('refused', problem);
  return coupon;
}

/** Those that the customer can use, or could at a higher level. Secret codes are never listed. */
export function listedCoupons(context: CallContext, claimant: Claimant): CouponTerms[] {
  return context.restaurant.coupons.filter((coupon) => coupon.isListed && !unavailability(context, coupon, claimant));
}
