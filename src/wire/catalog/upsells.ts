import * as v from 'valibot';
import { defineCall } from '../call';
import { listOf, wireTime } from '../fields';
import { dish } from './menu';

export const getUpsells = defineCall({
  method: 'POST',
  path: '/customer-menu-upsell-serve/upsell-list',
  kind: 'read',
  access: 'anyone',
  request: v.object({ date: wireTime }),
  reply: listOf(dish),
});
