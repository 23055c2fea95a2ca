import type { ReceivedReply } from '../../../wire/call';
import { PAGE_SIZE } from '../../../wire/paging';
import {
  getLevelInfo,
  getLoyaltyRewardList,
  getPointsUpInfo,
  getRedemptionList,
  getRewardInfo,
  getStoreOfferList,
  listGiftRecords,
  listPoints,
  pointsRecordList,
  rechargeGiftCard,
} from '../../../wire/loyalty/rewards';
import type { Client } from '../client/client';
import { toCoupon, type ListedCoupon } from './offers';

/** `amount` is in points, or in cents for a gift balance. */
export interface LedgerPage {
  entries: { amount: number; reason: string; orderNumber: string; createdAt?: number }[];
  pageCount: number;
}

export interface Loyalty {
  lifetimePoints: number;
  /** Lowest first. */
  levels: { name: string; threshold: number }[];
}

export interface Redemption {
  name: string;
  points: number;
  cents: number;
}

const QUIET = { quiet: true };

function toLedgerPage(sent: ReceivedReply<typeof listGiftRecords>): LedgerPage {
  const entries = sent?.list.map(({ createTime, ...entry }) => ({ ...entry, createdAt: createTime })) ?? [];
  return { entries, pageCount: Math.ceil((sent?.total ?? 0) / PAGE_SIZE) };
}

/** The wire has the same history under two calls, one for each of its two routes. */
export async function fetchPointsPage(client: Client, page: number, from: 'orders' | 'rewards'): Promise<LedgerPage> {
  const sent = await client.call(from === 'orders' ? pointsRecordList : listPoints, { page, size: PAGE_SIZE }, QUIET);
  return toLedgerPage(sent && { ...sent, list: sent.list.map((row) => ({ ...row, amount: row.points })) });
}

export async function fetchGiftPage(client: Client, page: number): Promise<LedgerPage> {
  return toLedgerPage(await client.call(listGiftRecords, { page, size: PAGE_SIZE }, QUIET));
}

export async function fetchPointsTotals(client: Client): Promise<{ balance: number; earned: number; spent: number }> {
  const { pointsBalance = 0, earned = 0, spent = 0 } = (await client.call(getPointsUpInfo, {}, QUIET)) ?? {};
  return { balance: pointsBalance, earned, spent };
}

export async function fetchStanding(client: Client): Promise<{ balance: number; level: string; offerCount: number }> {
  const { pointsBalance = 0, levelName = '', offerCount = 0 } = (await client.call(getRewardInfo, {}, QUIET)) ?? {};
  return { balance: pointsBalance, level: levelName, offerCount };
}

export async function fetchLoyalty(client: Client): Promise<Loyalty> {
  const { lifetimePoints = 0, levels = [] } = (await client.call(getLevelInfo, {}, QUIET)) ?? {};
  return { lifetimePoints, levels: levels.sort((a, b) => a.threshold - b.threshold) };
}

export async function fetchCoupons(client: Client, kind: 'member' | 'store'): Promise<ListedCoupon[]> {
  return (await client.call(kind === 'member' ? getLoyaltyRewardList : getStoreOfferList, {}, QUIET)).map(toCoupon);
}

export async function fetchRedemptions(client: Client): Promise<Redemption[]> {
  const list = await client.call(getRedemptionList, {}, QUIET);
  return list.map(({ name, points, amount }) => ({ name, points, cents: amount }));
}

export async function redeemGiftCard(client: Client, code: string): Promise<void> {
  await client.call(rechargeGiftCard, { code }, QUIET);
}
