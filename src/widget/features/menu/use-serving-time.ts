import type { Dish } from '../../../domain/menu/menu';
import { merchantNow } from '../../../domain/merchant';
import type { When } from '../../../domain/order/fulfilment';
import type { OrderType } from '../../../domain/order/order';
import { availableTypes } from '../../../domain/order/order-choice';
import { earliestWith, givesNotice } from '../../../domain/time/notice';
import { dayNumber } from '../../../domain/time/time-zone';
import { isWithinHours } from '../../../domain/time/weekly-hours';
import { fetchFirstSlots } from '../../api/catalog/schedule';
import { useQuery, type Query } from '../../blocks/async/use-query';
import { useTimeText } from '../../blocks/order/use-time-text';
import { useLongestNotice } from '../../state/cart/longest-notice';
import { useStore } from '../../state/context';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';

/** Notice counts from the moment of ordering, so the very first time would be too soon before checkout was done. */
const CHECKOUT_MINUTES = 15;

export interface ServingTime extends Query<unknown> {
  /** Whether the dish can be had with the order's type and time. */
  isServed: boolean;
  /** Set when the dish is only for the other order type. */
  neededType?: OrderType;
  /** Otherwise the first time that it can be ordered for. Null when there is none, and undefined until that is known. */
  instead?: { orderType: OrderType; when: When & { kind: 'scheduled' } } | null;
  /** That time, short enough for a button: after tomorrow, its day alone. */
  insteadText: string;
}

export function useServingTime(dish: Dish): ServingTime {
  const { servedHours, noticeMinutes, onlyFor } = dish;
  const merchant = useMerchant();
  const choice = useStore(fulfilmentStore, (state) => state);
  const longest = useLongestNotice(dish)?.noticeMinutes;
  const chosen = chosenTime(choice);
  const orderType = choice.orderType ?? availableTypes(merchant.availability)[0];
  const neededType = orderType && orderType !== onlyFor ? onlyFor : undefined;
  const isServedAt = (instant: number): boolean =>
    !servedHours || isWithinHours(servedHours, instant, merchant.timeZone);
  const [at, now] = [chosen?.kind === 'scheduled' ? chosen.at : null, merchantNow(merchant)];
  const isServed = !neededType && isServedAt(at ?? now) && givesNotice(noticeMinutes, at, now);

  const query = useQuery(`${isServed} ${orderType} ${longest}`, async (client): Promise<ServingTime['instead']> => {
    if (isServed || neededType || !orderType) return null;
    const from = earliestWith(longest ? longest + CHECKOUT_MINUTES : 0, now);
    const [first] = await fetchFirstSlots(client, merchant, orderType, from, isServedAt);
    return first ? { orderType, when: { kind: 'scheduled', at: first } } : null;
  });

  const { dayText, whenText } = useTimeText();
  const instead = query.data;
  const day = dayNumber(instead?.when.at ?? now, merchant.timeZone);
  const isFar = day > dayNumber(now, merchant.timeZone) + 1;
  const insteadText = !instead ? '' : isFar ? dayText(day) : whenText(instead.orderType, instead.when);
  return { ...query, isServed, neededType, instead, insteadText };
}
