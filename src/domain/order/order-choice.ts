import type { When } from './fulfilment';
import { isAvailable, type Availability, type Merchant } from '../merchant';
import type { OrderType } from './order';

export const ORDER_TYPES: readonly OrderType[] = ['pickup', 'delivery'];
export const ASAP: When = { kind: 'asap' };

/** Why the chosen type, time or address was taken away. */
export const LAPSES = [
  'timePassed',
  'timeGone',
  'tooSoon',
  'typeGone',
  'loggedOut',
  'unchecked',
  'outOfRange',
  'addressChanged',
] as const;
export type Lapse = (typeof LAPSES)[number];

export interface OrderChoice {
  orderType: OrderType | null;
  /** Each type remembers its own time. */
  pickup: When | null;
  delivery: When | null;
  /** Kept until the customer chooses again or dismisses it. */
  lapse: Lapse | null;
  /** With `tooSoon`, the time that was chosen. */
  lostAt?: number;
}

export function allowsAsap({ isOffered, canOrderNow }: Availability): boolean {
  return isOffered && canOrderNow;
}

export function canServe(when: When | null, terms: Availability): boolean {
  return when?.kind === 'scheduled' ? terms.isOffered && terms.canSchedule : when !== null && allowsAsap(terms);
}

/** Pickup first, as it is the default. */
export function availableTypes(availability: Merchant['availability']): OrderType[] {
  return ORDER_TYPES.filter((type) => isAvailable(availability[type]));
}

export function withoutPastTimes(choice: OrderChoice, now: number): OrderChoice {
  return ORDER_TYPES.reduce((result, type) => {
    const when = result[type];
    if (when?.kind !== 'scheduled' || when.at > now) return result;
    return { ...result, [type]: null, lapse: type === result.orderType ? 'timePassed' : result.lapse };
  }, choice);
}

/** Clears past times, drops what the restaurant cannot serve, then selects a type if none is left. */
export function reconcileChoice(choice: OrderChoice, availability: Merchant['availability'], now: number): OrderChoice {
  const next = { ...withoutPastTimes(choice, now) };
  for (const type of ORDER_TYPES) {
    const when = next[type];
    if (when?.kind === 'scheduled' && when.at < (availability[type].nextSlot ?? 0)) {
      next[type] = null;
      if (type === next.orderType) Object.assign(next, { lapse: 'tooSoon', lostAt: when.at });
    }
    const isTypeGone = !isAvailable(availability[type]);
    if (!isTypeGone && (!next[type] || canServe(next[type], availability[type]))) continue;
    next[type] = null;
    if (type !== next.orderType) continue;
    next.orderType = null;
    next.lapse = isTypeGone ? 'typeGone' : 'timeGone';
  }
  const type = (next.orderType ??= availableTypes(availability)[0] ?? null);
  // After a pause the types are back, and only the time is still to choose.
  if (type && !choice.orderType && next.lapse === 'typeGone') next.lapse = 'timeGone';
  // Without scheduling there is nothing to ask.
  if (type && !availability[type].canSchedule) next[type] ??= ASAP;
  return next;
}
