import * as v from 'valibot';
import { defineCall } from '../call';
import { nothing, sentId, textUpTo } from '../fields';
import { controls } from './kitchen-controls';
import { kitchenOrder, kitchenStatus } from './kitchen-order';

// The kitchen page's calls are our service's own. The widget makes none of them.

export const MAX_CANCEL_REASON_LENGTH = 200;

/** `deviceKey` is the one that this device's last login returned, if any. */
export const kitchenLogin = defineCall({
  method: 'POST',
  path: '/kitchen/login',
  kind: 'write',
  access: 'anyone',
  request: v.object({ password: textUpTo(1000), deviceKey: textUpTo(100) }),
  reply: v.object({ token: v.string(), deviceKey: v.string() }),
});

export const kitchenLogout = defineCall({
  method: 'POST',
  path: '/kitchen/logout',
  kind: 'write',
  access: 'kitchen',
  request: nothing,
  reply: v.boolean(),
});

const board = v.object({
  version: v.string(),
  timeZone: v.string(),
  /** Every order that is placed, preparing or ready, soonest first. */
  orders: v.array(kitchenOrder),
  controls,
  /** Webhooks that failed and are still being tried. */
  failingWebhookCount: v.number(),
  /** Why the latest edit to the restaurant's files was refused, in English. Empty when it applied. */
  refusedEdit: v.array(v.string()),
  /** `honoured` is no longer sold, with cards still out. */
  giftCards: v.picklist(['sold', 'honoured', 'none']),
});

export type Board = v.InferOutput<typeof board>;

export const kitchenBoard = defineCall({
  method: 'GET',
  path: '/kitchen/board',
  kind: 'read',
  access: 'kitchen',
  request: v.object({ version: sentId }),
  /** The board is sent whole or, while it has the caller's version, not at all. So no order can be missed or doubled. */
  reply: v.object({ now: v.number(), board: v.nullish(board) }),
});

export const kitchenMove = defineCall({
  method: 'POST',
  path: '/kitchen/move',
  kind: 'write',
  access: 'kitchen',
  /** `status` is the order's next one, or `cancelled` with a reason for the customer. */
  request: v.object({ orderId: sentId, status: kitchenStatus, reason: textUpTo(MAX_CANCEL_REASON_LENGTH) }),
  reply: kitchenOrder,
});
