import * as v from 'valibot';
import { MAX_TABLEWARE } from '../../../domain/order/order';
import { defineSavedStore } from '../define-store';

const schema = v.object({
  note: v.string(),
  tablewareCount: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TABLEWARE)),
  /** In store or by cash, whichever the order type has. */
  paysOnHandover: v.boolean(),
  /** Still set after a reload that cut the paying sequence short. */
  wasPaying: v.boolean(),
});

export const NEW_CHECKOUT = { note: '', tablewareCount: 0, paysOnHandover: false, wasPaying: false };

/** This tab's choices for the order in hand. */
export const checkoutStore = defineSavedStore('session', 'checkout', schema, NEW_CHECKOUT);
