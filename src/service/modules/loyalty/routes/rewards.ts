import type { SentReply } from '../../../../wire/call';
import { getGiftBalance, getPointsInfo } from '../../../../wire/loyalty/offers';
import {
  getLevelInfo,
  getPointsUpInfo,
  getRedemptionList,
  getRewardInfo,
  listGiftRecords,
  listPoints,
  pointsRecordList,
  rechargeGiftCard,
} from '../../../../wire/loyalty/rewards';
import type { CallContext } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import { countingFailures, ofAddress, ofSubject } from '../../../platform/limits/allowance';
import { PER_ADDRESS, PER_SUBJECT } from '../../../platform/limits/limits';
import { redeemGiftCard } from '../gift-cards';
import { balanceOf, ledgerPage, lifetimePoints } from '../ledger';
import { ownerOf } from '../../customers/saved/owner';
import { usableCoupons } from './offers';

async function levelName(context: CallContext): Promise<string> {
  const points = await lifetimePoints(ownerOf(context));
  return context.restaurant.levels.findLast(({ thresholdPoints }) => thresholdPoints <= points)?.name ?? '';
}

async function pointsPage(
  request: { page: number; size: number },
  context: CallContext,
): Promise<SentReply<typeof listPoints>> {
  const { rows, total } = await ledgerPage(ownerOf(context), 'points', request);
  const list = rows.map(({ amount, createdAt, ...row }) => ({ ...row, points: amount, createTime: createdAt }));
  return { ...request, total, list };
}

export const rewardRoutes: Route[] = [
  answer(getPointsInfo, async ({ orderId }, context) => {
    const { points } = context.restaurant;
    if (!points) return { memberPointSwitch: 0, redemptionSwitch: 0 };
    return {
      memberPointSwitch: 1,
      redemptionSwitch: 1,
      offsetTerminal: 1,
      pointsBalance: await balanceOf(ownerOf(context), 'points', orderId),
      payPoints: points.blockPoints,
      pointsOffsetAmount: points.blockCents,
      maxOffsetAmount: points.maxCents,
      maxOffsetProportion: points.maxBasisPoints,
    };
  }),

  answer(listPoints, pointsPage),
  answer(pointsRecordList, pointsPage),

  answer(getPointsUpInfo, async (_request, context) => {
    const account = ownerOf(context);
    const [pointsBalance, earned] = [await balanceOf(account, 'points'), await lifetimePoints(account)];
    return { pointsBalance, earned, spent: earned - pointsBalance };
  }),

  answer(getRewardInfo, async (_request, context) => ({
    pointsBalance: await balanceOf(ownerOf(context), 'points'),
    levelName: await levelName(context),
    offerCount: (await usableCoupons(context)).length,
  })),

  answer(getLevelInfo, async (_request, context) => ({
    level: await levelName(context),
    lifetimePoints: await lifetimePoints(ownerOf(context)),
    levels: context.restaurant.levels.map(({ name, thresholdPoints }) => ({ name, threshold: thresholdPoints })),
  })),

  // The first few blocks that one order can take.
  answer(getRedemptionList, (_request, { restaurant: { points } }) => {
    if (!points) return [];
    return [1, 2, 3, 4]
      .map((blocks) => ({
        id: String(blocks),
        points: blocks * points.blockPoints,
        amount: blocks * points.blockCents,
      }))
      .filter(({ amount }) => !points.maxCents || amount <= points.maxCents);
  }),

  answer(getGiftBalance, async ({ orderId }, context) => ({
    balance: await balanceOf(ownerOf(context), 'gift', orderId),
  })),

  answer(listGiftRecords, async (request, context) => {
    const { rows, total } = await ledgerPage(ownerOf(context), 'gift', request);
    return { ...request, total, list: rows.map(({ createdAt, ...row }) => ({ ...row, createTime: createdAt })) };
  }),

  answer(rechargeGiftCard, async ({ code }, context) => {
    const account = ownerOf(context);
    const { customerId } = account;
    await countingFailures(
      [ofAddress(context, PER_ADDRESS.wrongGiftCards), ofSubject(context, PER_SUBJECT.wrongGiftCards, customerId)],
      () => redeemGiftCard(context, { merchantId: context.restaurant.id, customerId }, code),
    );
    return { balance: await balanceOf(account, 'gift') };
  }),
];
