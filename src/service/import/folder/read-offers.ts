import { instantOf } from '../../../domain/merchant-time';
import { NO_AMOUNT } from '../../../domain/money';
import type { FirstOrderOffer, RuleOffers } from '../../../domain/offers';
import { shortHash } from '../menu-file/ids';
import { fold } from '../../platform/text/fold';
import { AMOUNT, BASIS_POINTS, COUNT, DOLLARS, matching, YES_NO } from './formats';
import { DATE } from './read-schedule';
import type { CouponTerms, LoyaltyLevel, PointsProgram, Restaurant } from '../../modules/catalog/restaurant';
import type { Field, Format } from './yaml-field';

const CODE = matching(/^[a-z0-9_-]{2,32}$/i, '2 to 32 letters, digits or dashes');

const BENEFIT: Format<FirstOrderOffer['benefit']> = {
  parse: (text) => (fold(text) === 'free delivery' ? { kind: 'freeDelivery' } : AMOUNT.parse(text)),
  expected: `free delivery, or ${AMOUNT.expected}`,
};

function readFirstOrder(field: Field): FirstOrderOffer | null {
  if (!field.isSet) return null;
  return {
    benefit: field.get('discount').required().as(BENEFIT, NO_AMOUNT),
    stacksWithCoupon: field.get('with coupons').as(YES_NO, false),
  };
}

function readRules(field: Field): RuleOffers | null {
  if (!field.isSet) return null;
  const rules = field
    .get('steps')
    .required()
    .items()
    .map((step) => {
      const minSubtotalCents = step.get('spend').required().as(DOLLARS, 0);
      return {
        id: `spend-${minSubtotalCents}`,
        minSubtotalCents,
        discount: step.get('save').required().as(AMOUNT, NO_AMOUNT),
      };
    });
  if (new Set(rules.map(({ id }) => id)).size < rules.length) field.fail('Two steps start at the same amount.');
  return { rules, stacksWithCoupon: field.get('with coupons').as(YES_NO, false) };
}

function readCoupon(field: Field, levels: LoyaltyLevel[], timeZone: string): CouponTerms {
  const code = field.get('code').required().as(CODE, '').toUpperCase();
  const [from, until] = [field.get('from').as(DATE, null), field.get('until').as(DATE, null)];
  if (from && until?.isBefore(from)) field.get('until').fail('This is before the coupon starts.');
  const level = field.get('level');
  const requiredLevel = levels.find(({ name }) => fold(name) === fold(level.text())) ?? null;
  if (level.isSet && !requiredLevel) level.fail(`"${level.text()}" is not one of the levels.`);
  const title = field.get('title').text();
  return {
    id: shortHash(code),
    code,
    title: title || code,
    discount: field.get('discount').required().as(AMOUNT, NO_AMOUNT),
    minSubtotalCents: field.get('minimum order').as(DOLLARS, 0),
    startsAt: from && instantOf(from, timeZone),
    endsAt: until && instantOf(until.add(1, 'day'), timeZone),
    maxUses: field.get('uses').as(COUNT, 0),
    maxUsesPerCustomer: field.get('uses per customer').as(COUNT, 0),
    isMembersOnly: field.get('members only').as(YES_NO, false) || requiredLevel !== null,
    requiredLevel,
    isListed: !field.get('secret').as(YES_NO, false),
  };
}

function readPoints(field: Field): PointsProgram | null {
  if (!field.isSet) return null;
  const points = {
    pointsPerDollar: field.get('earn per dollar').required().as(COUNT, 1),
    blockPoints: field.get('redeem').required().as(COUNT, 1),
    blockCents: field.get('for').required().as(DOLLARS, 1),
    maxCents: field.get('most per order').as(DOLLARS, 0),
    maxBasisPoints: field.get('most of subtotal').as(BASIS_POINTS, 0),
  };
  if (points.blockPoints === 0 || points.blockCents === 0) field.fail('"redeem" and "for" must be above zero.');
  else if (points.pointsPerDollar * points.blockCents >= points.blockPoints * 100) {
    field.warn('A dollar spent earns a dollar or more in points.');
  }
  return points;
}

type Offers = Pick<Restaurant, 'firstOrderOffer' | 'ruleOffers' | 'coupons' | 'points' | 'levels' | 'hasGiftCards'>;

export function readOffers(root: Field, timeZone: string): Offers {
  const levels = root
    .get('levels')
    .entries()
    .map(({ key, value }) => ({ name: key.text(), thresholdPoints: value.required().as(COUNT, 0) }));
  levels.sort((a, b) => a.thresholdPoints - b.thresholdPoints);
  const points = readPoints(root.get('points'));
  if (levels.length > 0 && !points) root.get('levels').fail('Levels are reached with points. Set "points" too.');
  const codes = new Set<string>();
  const coupons = root
    .get('coupons')
    .items()
    .map((item) => {
      const coupon = readCoupon(item, levels, timeZone);
      if (coupon.code && codes.has(coupon.code)) item.fail(`The code ${coupon.code} is used twice.`);
      codes.add(coupon.code);
      return coupon;
    });
  return {
    firstOrderOffer: readFirstOrder(root.get('first order')),
    ruleOffers: readRules(root.get('spend and save')),
    coupons,
    points,
    levels,
    hasGiftCards: root.get('gift cards').as(YES_NO, false),
  };
}
