import * as v from 'valibot';
import { defineCall } from '../call';
import { flag, nothing, number, sentId, text, wireTime } from '../fields';
import { position, thirdPartyInfo } from './order-request';

const distribution = v.object({
  deliveryFee: number,
  /** Cents. -1 means that `serviceFeePoint`, in basis points, applies instead. */
  serviceFee: v.optional(v.number(), -1),
  serviceFeePoint: number,
});

export const getDeliveryFee = defineCall({
  method: 'GET',
  path: '/HomePage/getDeliveryFee',
  kind: 'read',
  access: 'anyone',
  request: nothing,
  /** The lowest fee. Null when the restaurant does not deliver. */
  reply: v.nullish(distribution),
});

export const getDeliveryState = defineCall({
  method: 'POST',
  path: '/HomePage/getDeliveryState',
  kind: 'read',
  access: 'anyone',
  request: v.object({ ...position, merchantId: sentId, takeTime: wireTime }),
  /** `range` 1 is in range. */
  reply: v.nullish(
    v.object({
      range: flag,
      ...distribution.entries,
      zoneMin: v.optional(v.number()),
      freeOver: v.optional(v.number()),
    }),
  ),
});

export const getThirdPartyState = defineCall({
  method: 'POST',
  path: '/HomePage/getThirdPartyState',
  kind: 'read',
  access: 'anyone',
  request: v.object({ ...thirdPartyInfo.entries, ...position }),
  reply: v.nullish(
    v.object({
      valid: flag,
      fee: number,
      serveFee: number,
      /** 2 means that `serveFee` is basis points; anything else, cents. */
      serveFeeType: number,
      /** Holds the quote for this address and `orderValue`. */
      deliveryRedisId: text,
    }),
  ),
});
