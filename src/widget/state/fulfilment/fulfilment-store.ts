import * as v from 'valibot';
import type { Destination, When } from '../../../domain/order/fulfilment';
import { LAPSES, type OrderChoice } from '../../../domain/order/order-choice';
import type { DeliveryFees } from '../../../domain/pricing/pricing';
import { defineSavedStore, defineStore } from '../define-store';

export interface Fulfilment extends OrderChoice {
  destination: Destination | null;
  /** Where the last order went, to offer again. */
  earlier?: Destination;
}

const instant = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));

export const storedWhen = v.nullable(
  v.union([v.object({ kind: v.literal('asap') }), v.object({ kind: v.literal('scheduled'), at: instant })]),
);

const text = v.string();

const destination = v.object({
  address: text,
  lat: v.number(),
  lon: v.number(),
  floor: text,
  accessCode: text,
  recipient: v.optional(v.object({ name: text, phone: text })),
  source: v.optional(v.object({ id: text, version: text, defaultId: text })),
});

const schema = v.object({
  orderType: v.nullable(v.picklist(['pickup', 'delivery'])),
  pickup: storedWhen,
  delivery: storedWhen,
  lapse: v.optional(v.nullable(v.picklist(LAPSES)), null),
  lostAt: v.optional(instant),
  destination: v.nullable(destination),
  earlier: v.optional(destination),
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
