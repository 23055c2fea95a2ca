import type { Merchant } from '../../../domain/merchant';
import type { OrderType } from '../../../domain/order/order';
import { closuresOf, type Closure } from '../../../domain/time/closures';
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
}

/** Seven days, Monday first. */
export async function fetchHours(client: Client, merchantId: string, type: OrderType): Promise<OpeningHours> {
  const call = type === 'pickup' ? getAllgetTime : getAlldelTime;
  const week = await client.call(call, { id: merchantId, merchantId }, { quiet: true });
  return {
    days: WIRE_WEEKDAYS.map((day) => (week?.[day] ?? []).map((each) => ({ begin: each.beginTime, end: each.endTime }))),
    holidays: closuresOf(week?.holidays ?? []),
  };
}

/** Today's and tomorrow's slots, in order and once each. Epoch ms. */
export async function fetchSlots(client: Client, merchant: Merchant, type: OrderType, now: number): Promise<number[]> {
  const { id, timeZone } = merchant;
  // Tomorrow is the next date on the wall. Around a clock change, 24 hours from now can be another day.
  const dates = [formatWireTime(now, timeZone), formatWireTime((dayNumber(now, timeZone) + 1) * DAY_MS, 'UTC')];
  const timeType = type === 'pickup' ? 2 : 3;
  const days = await Promise.all(
    dates.map((date) => client.call(sliceTime, { date, id, timeType }, { quiet: true, parallel: true })),
  );
  return [...new Set(days.flat())].filter((slot) => slot > now).sort((a, b) => a - b);
}
