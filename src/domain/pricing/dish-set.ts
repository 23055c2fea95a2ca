import type { DishRef } from '../menu/menu';

/** Rates and offers list what they cover, so that a cart saved last week is priced by today's terms. */
export interface DishSet {
  dishIds: string[];
  comboIds: string[];
}

export function hasDish({ dishIds, comboIds }: DishSet, { kind, id }: DishRef): boolean {
  return (kind === 'combo' ? comboIds : dishIds).includes(id);
}
