import { wallTime } from '../../../domain/time/merchant-time';
import { toAscii } from '../../../domain/customer/typed-input';
import type { CallContext } from '../../context';
import { ofAddress } from '../../platform/limits/allowance';
import { PER_ADDRESS } from '../../platform/limits/limits';
import { Refusal } from '../../platform/refusal';
import type { CouponTerms } from '../catalog/restaurant';
import { countCouponUses } from '../ordering/store/holds';
import { holderOf, type Claimant } from './claimant';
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
async function unavailability(context: CallContext, coupon: CouponTerms, claimant: Claimant): Promise<string> {
  const { database, restaurant, now } = context;
  const { code, startsAt, endsAt, maxUses, maxUsesPerCustomer } = coupon;
  const day = (instant: number): string => wallTime(instant, restaurant.timeZone).format('MMMM D, YYYY');
  if (startsAt !== null && now() < startsAt) return `The code ${code} starts on ${day(startsAt)}.`;
  if (endsAt !== null && now() >= endsAt) return `The code ${code} expired on ${day(endsAt - 1)}.`;
  if (!maxUses && !maxUsesPerCustomer) return '';

  const { uses, ownUses } = await countCouponUses(database, coupon.id, await holderOf(context, claimant));
  if (maxUsesPerCustomer && ownUses >= maxUsesPerCustomer) return `You have already used the code ${code}.`;
  return maxUses && uses >= maxUses ? `The code ${code} has been used up.` : '';
}

export async function isLocked(
  { database }: CallContext,
  { requiredLevel }: CouponTerms,
  customerId: string,
): Promise<boolean> {
  return requiredLevel !== null && (await lifetimePoints({ database, customerId })) < requiredLevel.thresholdPoints;
}

/** Why this customer cannot use the coupon, whatever is in the cart. Empty when they can. */
export async function couponProblem(context: CallContext, coupon: CouponTerms, claimant: Claimant): Promise<string> {
  const { customerId } = claimant;
  const problem = await unavailability(context, coupon, claimant);
  if (problem || !coupon.isMembersOnly) return problem;
  if (customerId === null) return `The code ${coupon.code} is for members. Please log in to use it.`;
  const isAbove = await isLocked(context, coupon, customerId);
  return isAbove ? `The code ${coupon.code} is for members who have reached ${coupon.requiredLevel?.name}.` : '';
}

export async function requireCoupon(context: CallContext, code: string, claimant: Claimant): Promise<CouponTerms> {
  const coupon = findCoupon(context, code);
  if (!coupon) throw new Refusal('refused', 'We do not know that code. Please check it and try again.');
  const problem = await couponProblem(context, coupon, claimant);
  if (problem) throw new Refusal('refused', problem);
  return coupon;
}

/** Those that the customer can use, or could at a higher level. Secret codes are never listed. */
export async function listedCoupons(context: CallContext, claimant: Claimant): Promise<CouponTerms[]> {
  const listed = context.restaurant.coupons.filter(({ isListed }) => isListed);
  const problems = await Promise.all(listed.map((coupon) => unavailability(context, coupon, claimant)));
  return listed.filter((_coupon, index) => !problems[index]);
}
