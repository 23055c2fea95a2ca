import * as v from 'valibot';
import { defineCall } from '../call';
import { dishNames, domainName, flag, id, listOf, nothing, secondName, sentId, text, wireTime } from '../fields';

export const dishTerms = v.object({
  /** Seven days, Monday first. */
  servedHours: v.optional(v.array(v.array(v.object({ beginMinute: v.number(), endMinute: v.number() })))),
  noticeMinutes: v.optional(v.number()),
  /** `pickup` or `delivery`. */
  onlyFor: v.optional(v.string()),
});

export const dish = v.object({
  id,
  /** The category. */
  parentId: text,
  name: v.string(),
  ...dishNames,
  desc: text,
  price: v.number(),
  picurl: text,
  /** 1 is a dish, 2 a combo. */
  dishType: v.optional(v.number()),
  soldOut: flag,
  tags: listOf(v.string()),
  hasOptions: v.optional(v.number()),
  fromPrice: v.optional(v.number()),
  ...dishTerms.entries,
});

export const getMenuTree = defineCall({
  method: 'POST',
  path: '/customerWeb/menu/getMenuTree',
  kind: 'read',
  access: 'anyone',
  request: v.object({ domainName, date: wireTime, allHours: flag }),
  reply: listOf(v.object({ id, name: text, secondName, dishes: listOf(dish) })),
});

export const getDealList = defineCall({
  method: 'GET',
  path: '/customerWeb/menu/getDealList',
  kind: 'read',
  access: 'anyone',
  request: nothing,
  reply: listOf(dish),
});

export const getSignatureList = defineCall({
  method: 'POST',
  path: '/customerWeb/menu/getSignatureList',
  kind: 'read',
  access: 'anyone',
  request: v.object({ merchantId: sentId, date: wireTime }),
  reply: listOf(dish),
});
