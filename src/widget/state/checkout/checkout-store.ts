import { MAX_TABLEWARE } from '../../../domain/order/order';
import { defineSavedStore } from '../define-store';
import { perStorefront } from '../storefront';

import * as v from 'valibot';

const choices = v.object({
  note: v.string(),
  tablewareCount: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TABLEWARE)),
  /** In store or by cash, whichever the order type has. */
  paysOnHandover: v.boolean(),
  /** The contact was typed for this order, rather than left by the last. */
  isContactTyped: v.optional(v.boolean()),
});

export const NEW_CHECKOUT = { note: '', tablewareCount: 0, paysOnHandover: false, isContactTyped: undefined };

const tabSchema = v.object({
  /** Still set after a reload that cut the paying sequence short. */
  wasPaying: v.boolean(),
  // Release 0.1.0 kept the choices here.
  ...v.partial(choices).entries,
});

export const tabCheckoutStore = defineSavedStore('session', 'checkout', tabSchema, { wasPaying: false });

const savedChoices = defineSavedStore('local', 'choices', choices, NEW_CHECKOUT);

/** Choices for the order in hand. Like the cart, they are the same in every tab. */
export const checkoutStore = perStorefront((storefront) => {
  const store = savedChoices(storefront);
  const { wasPaying, ...older } = tabCheckoutStore(storefront).getState();
  if (older.note !== undefined) {
    if (!store.getState().note) store.setState(older);
    tabCheckoutStore(storefront).setState({ wasPaying }, true);
  }
  return store;
});
