import { MINUTE_MS } from '../../../../domain/merchant-time';
import { SLOT_MINUTES } from '../../../../domain/opening';
import type { OrderType } from '../../../../domain/order';
import type { CallContext } from '../../../context';
import type { OrderTypeTerms } from '../../catalog/restaurant';

export const SLOT_MS = SLOT_MINUTES * MINUTE_MS;

export interface EffectiveSchedule extends OrderTypeTerms {
  /** The starts of the slots that have reached the cap. */
  fullSlots: ReadonlySet<number>;
}

/** Orders whose places count as free: one by its id, or all that are unpaid. */
export interface Uncounted {
  orderId?: string;
  unpaid?: boolean;
}

type ScheduleContext = Pick<CallContext, 'restaurant' | 'database' | 'now'>;

/** Every zone is a whole number of quarter hours from UTC, so slots line up with the epoch. */
export function slotOf(instant: number): number {
  return instant - (instant % SLOT_MS);
}

function fullSlots(context: ScheduleContext, type: OrderType, cap: number, uncounted: Uncounted): number[] {
  const now = context.now();
  const rows = context.database.all<{ slot: number }>(
    `SELECT ready_at - ready_at % ${SLOT_MS} AS slot FROM orders
     WHERE merchant_id = ? AND type = ? AND ready_at >= ? AND id != ?
       AND status != 'cancelled' AND (status != 'unpaid' OR (? AND expires_at > ?))
     GROUP BY slot HAVING count(*) >= ?`,
    [context.restaurant.id, type, slotOf(now), uncounted.orderId ?? '', uncounted.unpaid ? 0 : 1, now, cap],
  );
  return rows.map(({ slot }) => slot);
}

/** The terms that hold for a type at this moment. Open state, slots and the order check all read them from here. */
export function effectiveSchedule(
  context: ScheduleContext,
  type: OrderType,
  uncounted: Uncounted = {},
): EffectiveSchedule {
  const terms = context.restaurant.orderTypes[type];
  const cap = terms.maxOrdersPerSlot;
  return { ...terms, fullSlots: new Set(cap > 0 ? fullSlots(context, type, cap, uncounted) : []) };
}
