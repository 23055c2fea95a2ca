import { merchantNow, type Merchant } from '../../../domain/merchant';
import type { OrderType } from '../../../domain/order/order';
import { closuresOf, type Closure } from '../../../domain/time/closures';
import { MAX_DAYS_AHEAD, USUAL_DAYS_AHEAD } from '../../../domain/time/notice';
import { DAY_MS, dayNumber, formatWireTime } from '../../../domain/time/time-zone';
import { getAlldelTime, getAllgetTime, sliceTime, WIRE_WEEKDAYS } from '../../../wire/catalog/schedule';
import type { Client } from '../client/client';

/** `HH:mm` in merchant time. */
export interface Shift {
  begin: string;
  end: string;
}

export interface OpeningHours {
  /** Seven days, Monday first. */
  days: Shift[][];
  holidays: Closure[];
  /** Dates, as `YYYY-MM-DD`, whose shifts replace the week's. */
  special: { date: string; shifts: Shift[] }[];
}

function toShifts(sent: { beginTime: string; endTime: string }[] = []): Shift[] {
  return sent.map((each) => ({ begin: each.beginTime, end: each.endTime }));
}

export async function fetchHours(client: Client, merchantId: string, type: OrderType): Promise<OpeningHours> {
  const call = type === 'pickup' ? getAllgetTime : getAlldelTime;
  const week = await client.call(call, { id: merchantId, merchantId }, { quiet: true });
  return {
    days: WIRE_WEEKDAYS.map((day) => toShifts(week?.[day])),
    holidays: closuresOf(week?.holidays ?? []),
    special: (week?.specialHours ?? []).map(({ date, shifts }) => ({ date, shifts: toShifts(shifts) })),
  };
}

/** The `dayNumber` of the last day that can be booked. */
export function lastDayOf(merchant: Merchant, type: OrderType): number {
  const { daysAhead = USUAL_DAYS_AHEAD } = merchant.availability[type];
  return dayNumber(merchantNow(merchant), merchant.timeZone) + Math.min(daysAhead, MAX_DAYS_AHEAD);
}

/** The slots of some days, given as `dayNumber`s, in order and once each. Epoch ms. */
export async function fetchSlots(
  client: Client,
  merchant: Merchant,
  type: OrderType,
  days: number[],
): Promise<number[]> {
  const { id, timeZone } = merchant;
  const now = merchantNow(merchant);
  const timeType = type === 'pickup' ? 2 : 3;
  const lists = await Promise.all(
    days.map((day) => {
      // A later day is named by its date on the wall. Around a clock change, 24 hours from now can be another day.
      const date =
        day === dayNumber(now, timeZone) ? formatWireTime(now, timeZone) : formatWireTime(day * DAY_MS, 'UTC');
      return client.call(sliceTime, { date, id, timeType }, { quiet: true, parallel: true });
    }),
  );
  return [...new Set(lists.flat())].filter((slot) => slot > now).sort((a, b) => a - b);
}

/** The slots from `from` on that suit, on the first day that has any. */
export async function fetchFirstSlots(
  client: Client,
  merchant: Merchant,
  type: OrderType,
  from: number,
  suits: (slot: number) => boolean = () => true,
): Promise<number[]> {
  const start = Math.max(from, merchant.availability[type].nextSlot ?? 0);
  for (let day = dayNumber(start, merchant.timeZone); day <= lastDayOf(merchant, type); day++) {
    const slots = (await fetchSlots(client, merchant, type, [day])).filter((slot) => slot >= from && suits(slot));
    if (slots.length > 0) return slots;
  }
  return [];
}
