import type { Cart } from '../../../domain/menu/cart';
import { covers, missedLimit, type Occasion, type OfferLimits } from '../../../domain/pricing/deals';
import type { Coupon } from '../../../domain/pricing/offers';
import { useHoursText } from '../../blocks/order/served-hours';
import offersText from '../../i18n/en/offers.json';
import { useText } from '../../i18n/use-text';

interface LimitText {
  /** A few words for each limit that an offer has. */
  limitWords: (limits?: OfferLimits) => string[];
  /** Why the coupon is not for this order, or empty. */
  missedText: (coupon: Coupon, lines: Cart, occasion: Occasion) => string;
}

export function useLimitText(): LimitText {
  const t = useText(offersText);
  const hoursText = useHoursText();
  return {
    limitWords: ({ hours, orderType, only } = {}) =>
      [hours && hoursText(hours), orderType && t(`offer.only.${orderType}`), only && t('offer.only.dishes')].flatMap(
        (words) => words ?? [],
      ),
    missedText({ code, limits }, lines, occasion) {
      if (!limits) return '';
      const missed = missedLimit(limits, occasion);
      if (missed === 'orderType') return t(`offer.couponFor.${limits.orderType ?? 'pickup'}`, { code });
      if (missed) return t('offer.couponFor.hours', { code, hours: hoursText(limits.hours ?? []) });
      return lines.some((line) => covers(limits, line)) ? '' : t('offer.couponFor.dishes', { code });
    },
  };
}
