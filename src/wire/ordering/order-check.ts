import * as v from 'valibot';
import { defineCall } from '../call';
import { id, listOf } from '../fields';
import { whyFields } from '../why';
import { orderRequest } from './order-request';

export const unavailableItems = v.object({
  oldMenuIds: listOf(id),
  oldDealIds: listOf(id),
  /** By their place in `menuBOs`. Other lines of the same dishes are sound. */
  faultyLines: listOf(v.object({ index: v.number(), ...whyFields })),
});

export const userOrderCheck = defineCall({
  method: 'POST',
  path: '/HomePage/userOrderCheck',
  kind: 'read',
  access: 'anyone',
  request: orderRequest,
  /** `flag` 0 with both lists empty means closed at that time. */
  reply: v.nullish(v.object({ flag: v.optional(v.number(), 1), ...unavailableItems.entries, ...whyFields })),
});
