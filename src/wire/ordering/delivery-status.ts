import * as v from 'valibot';
import { defineCall } from '../call';
import { number, sentId } from '../fields';

export const getThirdDeliveryStatus = defineCall({
  method: 'GET',
  path: '/customerWeb/order/activeOrder/getThirdDeliveryStatus/{id}',
  kind: 'read',
  access: 'owner',
  request: v.object({ id: sentId }),
  reply: v.object({
    /** The order's status code. */
    status: number,
    /** Epoch ms. Absent unless the order is under way. */
    eta: v.optional(v.number()),
    /** The driver's position. Absent unless a courier reports one. */
    lat: v.optional(v.number()),
    lon: v.optional(v.number()),
  }),
});
