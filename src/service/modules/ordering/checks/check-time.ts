import { DAY_MS, wallTime } from '../../../../domain/time/merchant-time';
import { holidayAt, isOpenAt, nextOpening } from '../../../../domain/time/opening';
import type { CallContext } from '../../../context';
import { requireLock } from '../../../platform/database/transactions';
import { Refusal } from '../../../platform/refusal';
import type { OrderDraft } from '../draft';
import { effectiveSchedule, type EffectiveSchedule } from '../schedule/effective-schedule';
import { asapTime, freeSlots, schedulingEnd } from '../schedule/free-times';
import type { Uncounted } from '../store/holds';

const WEEK_MS = 7 * DAY_MS;

function dayAndTime({ timeZone }: EffectiveSchedule, instant: number, now: number): string {
  const day = instant - now < WEEK_MS ? 'dddd' : 'dddd, MMMM D';
  return wallTime(instant, timeZone).format(`${day} [at] h:mm A`);
}

function openingAfter(schedule: EffectiveSchedule, instant: number, now: number): string {
  const opening = nextOpening(schedule, instant);
  return opening === null ? '' : ` It opens ${dayAndTime(schedule, opening, now)}.`;
}

function whyNotAt(schedule: EffectiveSchedule, at: number, now: number): string {
  if (!schedule.allowsScheduling) return 'The restaurant does not take scheduled orders.';
  if (at >= schedulingEnd(schedule, now)) return 'Orders can be scheduled for today or tomorrow.';
  if (at >= now && !isOpenAt(schedule, at)) {
    const holiday = holidayAt(schedule, at);
    const reason = holiday ? `for ${holiday.name}` : 'at that time';
    return `The restaurant is closed ${reason}.${openingAfter(schedule, at, now)}`;
  }
  const reason = schedule.fullSlots.has(at) ? 'That time is fully booked.' : 'That time is not available.';
  const next = [now, schedulingEnd(schedule, now) - 1]
    .flatMap((day) => freeSlots(schedule, day, now))
    .find((slot) => slot > at);
  if (next === undefined) return reason + openingAfter(schedule, Math.max(at, now), now);
  return `${reason} The next free time is ${dayAndTime(schedule, next, now)}.`;
}

async function readyTime(context: CallContext, draft: OrderDraft, uncounted: Uncounted): Promise<number> {
  const type = draft.type ?? 'pickup';
  const schedule = await effectiveSchedule(context, type, uncounted);
  const now = context.now();
  const at = draft.scheduledAt;
  if (!schedule.isOffered) throw new Refusal('closed', `The restaurant does not offer ${type}.`);
  if (context.restaurant.controlled?.isPaused) {
    throw new Refusal('closed', 'The restaurant has paused ordering for a while. Please try again later.');
  }
  if (at !== null) {
    if (freeSlots(schedule, at, now).includes(at)) return at;
    throw new Refusal('closed', whyNotAt(schedule, at, now));
  }
  if (!schedule.allowsAsap) throw new Refusal('closed', 'The restaurant takes scheduled orders only.');
  const readyAt = asapTime(schedule, now);
  if (readyAt !== null) return readyAt;
  throw new Refusal('closed', `The restaurant is not taking orders right now.${openingAfter(schedule, now, now)}`);
}

/**
 * When the order will be ready; refuses with `closed` if it cannot be. A slot's room is counted under the lock.
 * `orderId` names the unpaid order that is being paid again, which already has its place in the day.
 */
export function checkTime(context: CallContext, draft: OrderDraft, orderId?: string): Promise<number> {
  requireLock(context.database, context.restaurant.id);
  return readyTime(context, draft, { orderId });
}

/** For the check before ordering. The unpaid order that fills a slot may be this customer's own, so none counts. */
export async function precheckTime(context: CallContext, draft: OrderDraft): Promise<void> {
  await readyTime(context, draft, { unpaid: true });
}
