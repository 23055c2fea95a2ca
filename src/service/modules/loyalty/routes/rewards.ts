import type { SentReply } from '../../../../wire/call';
import { getGiftBalance, getPointsInfo } from '../../../../wire/offers';
import {
  getLevelInfo,
  getPointsUpInfo,
  getRedemptionList,
  getRewardInfo,
  listGiftRecords,
  listPoints,
  pointsRecordList,
  rechargeGiftCard,
} from '../../../../wire/rewards';
import type { CallContext } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import { countingFailures, ofAddress, ofSubject } from '../../../platform/limits/allowance';
import { PER_ADDRESS, PER_SUBJECT } from '../../../platform/limits/limits';
import { redeemGiftCard } from '../gift-cards';
import { balanceOf, ledgerPage, lifetimePoints } from '../ledger';
import { ownerOf } from '../../customers/saved/owner';
import { usableCoupons } from './offers';

function levelName(context: CallContext): string {
  const points = lifetimePoints(ownerOf(context));
  return context.restaurant.levels.findLast(({ thresholdPoints }) => thresholdPoints <= points)?.name ?? '';
}

function pointsPage(request: { page: number; size: number }, context: CallContext): SentReply<typeof listPoints> {
  const { rows, total } = ledgerPage(ownerOf(context), 'points', request);
  const list = rows.map(({ amount, createdAt, ...row }) => ({ ...row, points: amount, createTime: createdAt }));
  return { ...request, total, list };
}

export const rewardRoutes: Route[] = [
  answer(getPointsInfo, ({ orderId }, context) => {
    const { points } = context.restaurant;
    if (!points) return { memberPointSwitch: 0, redemptionSwitch: 0 };
    return {
      memberPointSwitch: 1,
      redemptionSwitch: 1,
      offsetTerminal: 1,
      pointsBalance: balanceOf(ownerOf(context), 'points', orderId),
      payPoints: points.blockPoints,
      pointsOffsetAmount: points.blockCents,
      maxOffsetAmount: points.maxCents,
      maxOffsetProportion: points.maxBasisPoints,
    };
  }),

  answer(listPoints, pointsPage),
  answer(pointsRecordList, pointsPage),

  answer(getPointsUpInfo, (_request, context) => {
    const account = ownerOf(context);
    const [pointsBalance, earned] = [balanceOf(account, 'points'), lifetimePoints(account)];
    return { pointsBalance, earned, spent: earned - pointsBalance };
  }),

  answer(getRewardInfo, (_request, context) => ({
    pointsBalance: balanceOf(ownerOf(context), 'points'),
    levelName: levelName(context),
    offerCount: usableCoupons(context).length,
  })),

  answer(getLevelInfo, (_request, context) => ({
    level: levelName(context),
    lifetimePoints: lifetimePoints(ownerOf(context)),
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

  answer(getGiftBalance, ({ orderId }, context) => ({ balance: balanceOf(ownerOf(context), 'gift', orderId) })),

  answer(listGiftRecords, (request, context) => {
    const { rows, total } = ledgerPage(ownerOf(context), 'gift', request);
    return { ...request, total, list: rows.map(({ createdAt, ...row }) => ({ ...row, createTime: createdAt })) };
  }),

  answer(rechargeGiftCard, async ({ code }, context) => {
    const account = ownerOf(context);
    const { customerId } = account;
    await countingFailures(
      [ofAddress(context, PER_ADDRESS.wrongGiftCards), ofSubject(context, PER_SUBJECT.wrongGiftCards, customerId)],
      () => redeemGiftCard(context, { merchantId: context.restaurant.id, customerId }, code),
    );
    return { balance: balanceOf(account, 'gift') };
  }),
];
