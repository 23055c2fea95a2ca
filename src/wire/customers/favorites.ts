import * as v from 'valibot';
import { defineCall } from '../call';
import { listOf, nothing, sentId, wholeNumber } from '../fields';
import { dish } from '../catalog/menu';

/** 1 is a dish, 2 a combo. */
const type = v.optional(wholeNumber(1, 2), 1);

export const listFavorites = defineCall({
  method: 'GET',
  path: '/customerWeb/favorites/list',
  kind: 'read',
  access: 'login',
  request: nothing,
  reply: listOf(dish),
});

export const handleFavorite = defineCall({
  method: 'POST',
  path: '/customerWeb/favorites/handle',
  kind: 'write',
  access: 'login',
  /** `handleType` 1 adds and 0 removes. */
  request: v.object({ handleType: wholeNumber(0, 1), id: sentId, type }),
  reply: v.nullish(v.boolean()),
});

export const favoriteStatus = defineCall({
  method: 'GET',
  path: '/customerWeb/menu/favoriteStatus',
  kind: 'read',
  access: 'login',
  request: v.object({ menuId: sentId, type }),
  reply: v.nullish(v.boolean()),
});
