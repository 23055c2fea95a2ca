import * as v from 'valibot';
import { defineCall } from '../call';
import { flag, id, listOf, nothing, number, sentId, text, textUpTo } from '../fields';
import { offerLimits } from './deals';

/** `orderId` names an unpaid order that the next one will replace. What it holds is counted as free. */
const replacing = v.object({ orderId: sentId });

export const coupon = v.object({
  preferentialId: id,
  code: text,
  /** 1 is cents, 2 is basis points. */
  preferentialType: number,
  preferentialDiscount: number,
  orderMin: number,
  title: text,
  /** Epoch ms of its last valid moment. */
  endTime: v.optional(v.number()),
  /** The level that it needs. `locked` is 1 until the customer has reached it. */
  levelName: text,
  locked: flag,
  limits: v.optional(offerLimits),
});

export const hasFirstPreferential = defineCall({
  method: 'GET',
  path: '/HomePage/hasFirstPreferential',
  kind: 'read',
  access: 'login',
  request: replacing,
  reply: v.nullish(
    v.object({
      /** The restaurant has the offer. `isPreferential` says that this customer may use it. */
      hasFirstPreferential: flag,
      isPreferential: flag,
      /** 1 is free delivery, 2 a discount. */
      preferentialType: number,
      /** 1 is cents, 2 is basis points. */
      reduceType: number,
      reduceAmount: number,
      combinedStatus: flag,
    }),
  ),
});

export const getPointsInfo = defineCall({
  method: 'GET',
  path: '/AiyaCustomerServe/getPointsInfo',
  kind: 'read',
  access: 'login',
  request: replacing,
  reply: v.nullish(
    v.object({
      memberPointSwitch: flag,
      redemptionSwitch: flag,
      /** Points can be spent on the web when this is 1 or 3. */
      offsetTerminal: number,
      pointsBalance: number,
      /** `payPoints` points buy `pointsOffsetAmount` cents. */
      payPoints: number,
      pointsOffsetAmount: number,
      /** Caps per order, in cents and in basis points of the subtotal. 0 is no cap. */
      maxOffsetAmount: number,
      maxOffsetProportion: number,
    }),
  ),
});

export const getGiftBalance = defineCall({
  method: 'GET',
  path: '/customerWeb/giftCard/getUpInfo',
  kind: 'read',
  access: 'login',
  request: replacing,
  reply: v.nullish(v.object({ balance: number })),
});

export const getCouponInfo = defineCall({
  method: 'POST',
  path: '/customerWeb/reward/getCouponInfo',
  kind: 'read',
  access: 'anyone',
  request: v.object({ code: textUpTo(60), merchantId: sentId, orderId: sentId }),
  reply: v.nullish(coupon),
});

export const getAllOffer = defineCall({
  method: 'GET',
  path: '/customerWeb/reward/getAllOffer',
  kind: 'read',
  access: 'login',
  request: nothing,
  reply: listOf(coupon),
});

export const getMerchantTip = defineCall({
  method: 'GET',
  path: '/HomePage/getMerchantTip',
  kind: 'read',
  access: 'anyone',
  request: v.object({ merchantId: sentId }),
  /** Presets in basis points of the subtotal. */
  reply: listOf(v.number()),
});
