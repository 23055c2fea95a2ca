import * as v from 'valibot';
import type { Destination, When } from '../../../domain/order/fulfilment';
import { LAPSES, type OrderChoice } from '../../../domain/order/order-choice';
import type { DeliveryFees } from '../../../domain/pricing/pricing';
import { defineSavedStore, defineStore } from '../define-store';

export interface Fulfilment extends OrderChoice {
  destination: Destination | null;
}

const when = v.nullable(
  v.union([
    v.object({ kind: v.literal('asap') }),
    v.object({ kind: v.literal('scheduled'), at: v.pipe(v.number(), v.minValue(0), v.maxValue(1e14)) }),
  ]),
);

const schema = v.object({
  orderType: v.nullable(v.picklist(['pickup', 'delivery'])),
  pickup: when,
  delivery: when,
  lapse: v.optional(v.nullable(v.picklist(LAPSES)), null),
  destination: v.nullable(
    v.object({ address: v.string(), lat: v.number(), lon: v.number(), floor: v.string(), accessCode: v.string() }),
  ),
});

export const fulfilmentStore = defineSavedStore<Fulfilment>('local', 'fulfilment', schema, {
  orderType: null,
  pickup: null,
  delivery: null,
  lapse: null,
  destination: null,
});

/** What the service asks for delivering to the destination. Never saved: it is checked again on every load. */
export const deliveryQuoteStore = defineStore<{ fees: DeliveryFees | null; quoteId: string }>({
  fees: null,
  quoteId: '',
});

export function chosenTime(fulfilment: Fulfilment): When | null {
  return fulfilment.orderType && fulfilment[fulfilment.orderType];
}
