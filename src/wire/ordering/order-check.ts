import * as v from 'valibot';
import { defineCall } from '../call';
import { id, listOf } from '../fields';
import { orderRequest } from './order-request';

export const unavailableItems = v.object({ oldMenuIds: listOf(id), oldDealIds: listOf(id) });

export const userOrderCheck = defineCall({
  method: 'POST',
  path: '/HomePage/userOrderCheck',
  kind: 'read',
  access: 'anyone',
  request: orderRequest,
  /** `flag` 0 with both lists empty means closed at that time. */
  reply: v.nullish(v.object({ flag: v.optional(v.number(), 1), ...unavailableItems.entries })),
});
