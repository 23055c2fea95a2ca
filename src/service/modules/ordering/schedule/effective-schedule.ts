import { MINUTE_MS } from '../../../../domain/time/merchant-time';
import { SLOT_MINUTES } from '../../../../domain/time/opening';
import type { OrderType } from '../../../../domain/order/order';
import type { CallContext } from '../../../context';
import type { OrderTypeTerms } from '../../catalog/restaurant';
import { fullSlots, type Uncounted } from '../store/holds';

export const SLOT_MS = SLOT_MINUTES * MINUTE_MS;

export interface EffectiveSchedule extends OrderTypeTerms {
  /** The starts of the slots that have reached the cap. */
  fullSlots: ReadonlySet<number>;
}

type ScheduleContext = Pick<CallContext, 'restaurant' | 'database' | 'now'>;

/** Every zone is a whole number of quarter hours from UTC, so slots line up with the epoch. */
export function slotOf(instant: number): number {
  return instant - (instant % SLOT_MS);
}

/** The terms that hold for a type at this moment. Open state, slots and the order check all read them from here. */
export async function effectiveSchedule(
  { database, restaurant, now }: ScheduleContext,
  type: OrderType,
  uncounted: Uncounted = {},
): Promise<EffectiveSchedule> {
  const terms = restaurant.orderTypes[type];
  const slots = { merchantId: restaurant.id, type, cap: terms.maxOrdersPerSlot, slotMs: SLOT_MS, now: now() };
  return { ...terms, fullSlots: new Set(slots.cap > 0 ? await fullSlots(database, slots, uncounted) : []) };
}
