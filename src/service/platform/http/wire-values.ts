import type { DishKind } from '../../../domain/menu/menu';
import { parseWireTime } from '../../../domain/time/merchant-time';
import type { Amount } from '../../../domain/pricing/money';
import type { CallContext } from '../../context';
import { Refusal } from '../refusal';

export function flagOf(isSet: boolean): number {
  return isSet ? 1 : 0;
}

export function dishTypeOf(kind: DishKind): number {
  return kind === 'combo' ? 2 : 1;
}

/** Cents or basis points. The wire says which in a field of its own. */
export function figureOf(amount: Amount): number {
  return amount.kind === 'fixed' ? amount.cents : amount.basisPoints;
}

export function reductionOf(amount: Amount): { reduceType: number; reduceAmount: number } {
  return { reduceType: amount.kind === 'fixed' ? 1 : 2, reduceAmount: figureOf(amount) };
}

/** The instant that a wire time names. Empty means now. */
export function readWireTime({ restaurant, now }: CallContext, field: string, text: string): number {
  const instant = text.trim() ? parseWireTime(text, restaurant.timeZone) : now();
  if (instant !== null) return instant;
  throw new Refusal('invalidInput', `The field ${field} is not valid: expected MM/DD/YYYY h:mm A.`, {
    reason: 'badRequest',
  });
}
