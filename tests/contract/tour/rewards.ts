import { kitchenIssueGiftCard } from '../../../src/wire/staff/kitchen-rewards';
import * as offers from '../../../src/wire/loyalty/offers';
import * as rewards from '../../../src/wire/loyalty/rewards';
import type { Tour } from './tour';

const READS = [
  offers.hasFirstPreferential,
  offers.getPointsInfo,
  offers.getGiftBalance,
  offers.getAllOffer,
  offers.getMerchantTip,
  rewards.listPoints,
  rewards.pointsRecordList,
  rewards.getPointsUpInfo,
  rewards.getRewardInfo,
  rewards.getLevelInfo,
  rewards.getLoyaltyRewardList,
  rewards.getStoreOfferList,
  rewards.getRedemptionList,
  rewards.listGiftRecords,
];

export async function useRewards({ member: { call }, staff }: Tour) {
  const { code } = await staff.call(kitchenIssueGiftCard, { amountCents: 1000 });
  await call(rewards.rechargeGiftCard, { code });
  await call(offers.getCouponInfo, { code: 'WELCOME5' });
  for (const each of READS) await call(each, {});
}
