import * as v from 'valibot';
import { defineCall } from '../call';
import { dishNames, flag, id, listOf, number, secondName, sentId, text, wireTime } from '../fields';
import { choiceMarks, without } from './line-options';
import { orderInfo } from './order-info';
import { pageOf, pageRequest } from '../paging';

export const cartItem = v.object({
  id,
  dishType: v.optional(v.number(), 1),
  parentId: text,
  name: text,
  ...dishNames,
  desc: text,
  picurl: text,
  /** Without options. `subtotal` is the price of one with them. */
  price: v.number(),
  subtotal: number,
  count: v.optional(v.number(), 1),
  remarks: text,
  sideDish: text,
  optionList: listOf(
    v.object({
      id,
      groupId: text,
      name: text,
      secondName,
      price: number,
      count: v.optional(v.number(), 1),
      ...choiceMarks.entries,
    }),
  ),
  without,
  invalid: flag,
});

export const listOrders = defineCall({
  method: 'POST',
  path: '/customerWeb/order/listPage',
  kind: 'read',
  access: 'login',
  request: v.object({
    ...pageRequest,
    filter: v.optional(v.picklist(['all', 'active', 'completed', 'unpaid']), 'all'),
  }),
  reply: pageOf(orderInfo),
});

export const orderDeliveryList = defineCall({
  method: 'POST',
  path: '/customerWeb/order/orderDeliveryList',
  kind: 'read',
  access: 'login',
  request: v.object(pageRequest),
  reply: pageOf(orderInfo),
});

export const delUserOrder = defineCall({
  method: 'POST',
  path: '/customerWeb/order/delUserOrder/{id}',
  kind: 'write',
  access: 'login',
  request: v.object({ id: sentId }),
  reply: v.nullish(v.boolean()),
});

export const orderAgain = defineCall({
  method: 'GET',
  path: '/customerWeb/order/orderAgain',
  kind: 'read',
  access: 'login',
  /** `date` is the time that the customer has chosen, since not every dish is served all day. */
  request: v.object({ orderId: sentId, date: wireTime }),
  reply: listOf(cartItem),
});

export const payAgain = defineCall({
  method: 'GET',
  path: '/HomePage/payAgain',
  kind: 'read',
  access: 'owner',
  request: v.object({ orderId: sentId }),
  /** The unpaid order, with what else payUserOrder needs to name it unchanged. It never charges. */
  reply: v.object({ ...orderInfo.entries, preferentialId: text, deliveryRedisId: text }),
});
