import type { InferOutput } from 'valibot';
import type { Coupon, FirstOrderOffer, PointsTerms } from '../../../domain/pricing/offers';
import {
  getAllOffer,
  getCouponInfo,
  getGiftBalance,
  getMerchantTip,
  getPointsInfo,
  hasFirstPreferential,
  type coupon,
} from '../../../wire/loyalty/offers';
import { CODE } from '../../../wire/envelope';
import { toAmount } from '../amount';
import type { ApiError } from '../client/api-error';
import type { Client } from '../client/client';
import { toLimits } from './deals';

export interface ListedCoupon extends Coupon {
  title: string;
  endsAt: number | null;
  /** The level that it needs, until the customer has reached it. */
  lockedUntil: string | null;
}

// The cart, checkout and the account pages each ask for some of these, so no read may replace another.
const BESIDE = { quiet: true, parallel: true };

export function toCoupon(sent: InferOutput<typeof coupon>): ListedCoupon {
  return {
    id: sent.preferentialId,
    code: sent.code,
    minSubtotalCents: Math.max(0, Math.round(sent.orderMin)),
    discount: toAmount(sent.preferentialDiscount, sent.preferentialType === 2),
    limits: sent.limits && toLimits(sent.limits),
    title: sent.title,
    endsAt: sent.endTime ?? null,
    lockedUntil: sent.locked === 1 ? sent.levelName : null,
  };
}

/** Here and below, `orderId` is the unpaid order that the next one will replace, if there is one. */
export async function fetchCoupon(
  client: Client,
  code: string,
  merchantId: string,
  orderId?: string,
): Promise<Coupon | null> {
  const sent = await client.call(getCouponInfo, { code, merchantId, orderId }, BESIDE);
  return sent ? toCoupon({ ...sent, code: sent.code || code }) : null;
}

export async function fetchFirstOrder(client: Client, orderId?: string): Promise<FirstOrderOffer | null> {
  const sent = await client.call(hasFirstPreferential, { orderId }, BESIDE);
  if (sent?.hasFirstPreferential !== 1 || sent.isPreferential !== 1) return null;
  return {
    benefit:
      sent.preferentialType === 1 ? { kind: 'freeDelivery' } : toAmount(sent.reduceAmount, sent.reduceType === 2),
    stacksWithCoupon: sent.combinedStatus === 1,
  };
}

/** Null unless points can be spent on the web. */
export async function fetchPointsTerms(client: Client, orderId?: string): Promise<PointsTerms | null> {
  const sent = await client.call(getPointsInfo, { orderId }, BESIDE);
  const isOn = sent?.memberPointSwitch === 1 && sent.redemptionSwitch === 1 && sent.payPoints > 0;
  if (!isOn || ![1, 3].includes(sent.offsetTerminal)) return null;
  return {
    balance: sent.pointsBalance,
    blockPoints: sent.payPoints,
    blockCents: Math.trunc(sent.pointsOffsetAmount),
    maxCents: sent.maxOffsetAmount,
    maxBasisPoints: sent.maxOffsetProportion,
  };
}

export async function fetchGiftBalance(client: Client, orderId?: string): Promise<number> {
  return Math.max(0, Math.trunc((await client.call(getGiftBalance, { orderId }, BESIDE))?.balance ?? 0));
}

export async function fetchUsableCoupons(client: Client): Promise<ListedCoupon[]> {
  return (await client.call(getAllOffer, {}, BESIDE)).map(toCoupon);
}

/** In basis points. */
export async function fetchTipPresets(client: Client, merchantId: string): Promise<number[]> {
  const presets = await client.call(getMerchantTip, { merchantId }, BESIDE);
  return [...new Set(presets.map(Math.trunc))].filter((basisPoints) => basisPoints > 0);
}

/** Such a refusal says nothing about the code that was asked for. */
export function isRateLimit({ reply }: ApiError): boolean {
  return reply.code === CODE.tooManyRequests;
}
