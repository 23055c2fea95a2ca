import * as v from 'valibot';
import { defineSavedStore } from '../define-store';

export const KEPT_ORDERS = 10;

const schema = v.object({
  orders: v.array(v.object({ orderId: v.string(), orderToken: v.string(), isDone: v.optional(v.boolean()) })),
});

/** The latest orders from this browser, newest first. Their tokens let a guest follow them. */
export const placedOrdersStore = defineSavedStore('local', 'orders', schema, { orders: [] });
