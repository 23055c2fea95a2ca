import { useState } from 'react';
import type { Dish } from '../../../domain/menu/menu';
import { merchantNow } from '../../../domain/merchant';
import type { OrderType } from '../../../domain/order/order';
import { earliestWith, USUAL_DAYS_AHEAD } from '../../../domain/time/notice';
import { dayNumber } from '../../../domain/time/time-zone';
import { isWithinHours } from '../../../domain/time/weekly-hours';
import { fetchFirstSlots, fetchSlots, lastDayOf } from '../../api/catalog/schedule';
import { useQuery, type Query } from '../../blocks/async/use-query';
import { useMerchant } from '../../state/menu/merchant-store';

const SLOT_REFRESH_MS = 60_000;

/** Days are `dayNumber`s. */
export interface Slots {
  /** Whether days beyond tomorrow can be booked. They are then fetched one at a time. */
  isDated: boolean;
  /** The slots of today and tomorrow, or with dates, of the first day that has any. */
  first: Query<number[]>;
  /** The slots to choose from. */
  shown: Query<number[]>;
  firstDay: number;
  lastDay: number;
  /** NaN while a date is half typed. */
  day: number;
  setDay: (day: number) => void;
}

/** The times that give `noticeMinutes` and lie in the hours of `dish`. It starts on the day of `startAt`, if that does. */
export function useSlots(orderType: OrderType, startAt: number | null, noticeMinutes = 0, dish?: Dish): Slots {
  const merchant = useMerchant();
  const { timeZone } = merchant;
  const today = dayNumber(merchantNow(merchant), timeZone);
  const lastDay = lastDayOf(merchant, orderType);
  const isDated = lastDay - today > USUAL_DAYS_AHEAD;
  const from = (): number => earliestWith(noticeMinutes, merchantNow(merchant));
  const suits = (slot: number): boolean =>
    slot >= from() && (!dish?.servedHours || isWithinHours(dish.servedHours, slot, timeZone));
  const [picked, setDay] = useState(() => (startAt && startAt >= from() ? dayNumber(startAt, timeZone) : undefined));

  const key = `${orderType} ${noticeMinutes} ${isDated}`;
  const first = useQuery(
    key,
    async (client) =>
      isDated
        ? fetchFirstSlots(client, merchant, orderType, from(), suits)
        : (await fetchSlots(client, merchant, orderType, [today, today + 1])).filter(suits),
    () => SLOT_REFRESH_MS,
  );
  const firstDay = first.data?.[0] ? dayNumber(first.data[0], timeZone) : today;
  const day = picked ?? firstDay;
  const isLater = isDated && first.data !== undefined && day > firstDay && day <= lastDay;
  const later = useQuery(
    `${key} ${isLater && day}`,
    async (client) => (isLater ? (await fetchSlots(client, merchant, orderType, [day])).filter(suits) : []),
    () => (isLater ? SLOT_REFRESH_MS : null),
  );
  return { isDated, first, shown: isDated && day !== firstDay ? later : first, firstDay, lastDay, day, setDay };
}
