import * as v from 'valibot';
import { defineCall } from '../call';
import { flag, id, listOf, number, secondName, sentId, text } from '../fields';
import { dish } from './menu';

export const optionGroup = v.object({
  id,
  name: text,
  secondName,
  /** 0 toggles each option; anything else takes quantities. */
  type: number,
  minOption: number,
  maxOption: number,
  /** In a combo, both the minimum and the maximum. */
  itemQuantity: v.optional(v.number()),
  dishesList: listOf(v.object({ id, name: text, secondName, price: number, soldOut: flag })),
});

const dealGroups = { itemList: listOf(optionGroup), isFavorites: flag };

export const getDishesTree = defineCall({
  method: 'POST',
  path: '/customerWeb/menu/getDishesTree',
  kind: 'read',
  access: 'anyone',
  request: v.object({ menuId: sentId, merchantId: sentId }),
  reply: listOf(optionGroup),
});

export const getDealDetail = defineCall({
  method: 'GET',
  path: '/customerWeb/menu/getDealDetail/{id}',
  kind: 'read',
  access: 'anyone',
  request: v.object({ id: sentId }),
  reply: v.nullish(v.object(dealGroups)),
});

export const getDealInfo = defineCall({
  method: 'GET',
  path: '/customerWeb/menu/getDealInfo/{id}',
  kind: 'read',
  access: 'anyone',
  request: v.object({ id: sentId }),
  reply: v.nullish(v.object({ ...dish.entries, ...dealGroups })),
});
