import * as v from 'valibot';
import { defineCall } from '../call';
import { flag, id, listOf, number, secondName, sentId, text } from '../fields';
import { dish, dishTerms } from './menu';

const option = v.object({
  id,
  name: text,
  secondName,
  price: number,
  soldOut: flag,
  isDefault: v.optional(v.number()),
  tags: v.optional(v.array(v.string())),
  sizePrices: v.optional(v.array(v.object({ sizeId: id, price: number }))),
  ...dishTerms.entries,
});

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
  dishesList: listOf(option),
  isSize: v.optional(v.number()),
  halfPrice: v.optional(v.number()),
  freeCount: v.optional(v.number()),
  sizeGroupId: v.optional(id),
  /** Its own `minOption` is here, so that a reader that knows no conditions does not always require the group. */
  onlyWith: v.optional(v.object({ groupId: id, optionIds: listOf(id), count: number, minOption: number })),
});

const dealGroups = { itemList: listOf(optionGroup), pickGroups: v.optional(v.array(optionGroup)), isFavorites: flag };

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
