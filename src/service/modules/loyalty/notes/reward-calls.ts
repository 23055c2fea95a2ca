import type { CallNote, CallNotes } from '../../../platform/http/api-notes';

type Note = Omit<CallNote, 'summary'>;

const read: Note = { chosen: ['reply'] };
const atOurPath: Note = { chosen: ['path', 'reply'] };
const allOurs: Note = { chosen: ['path', 'request', 'reply'] };
const fields = { 'request.orderId': '+An unpaid order about to be replaced. Count what it holds as free.' };

export const REWARD_CALLS: CallNotes = {
  '/HomePage/getMerchantTip': { ...read, summary: 'Tip presets in basis points; with none there is no tipping' },
  '/HomePage/hasFirstPreferential': {
    summary: 'The first-order offer',
    fields: { ...fields, preferentialType: '1 free delivery, 2 a discount.' },
  },
  '/customerWeb/reward/getCouponInfo': {
    ...allOurs,
    summary: 'Look up a coupon code',
    refusals: ['refused', 'loginRequired'],
    fields: { ...fields, code: 'The code as typed.' },
  },
  '/customerWeb/reward/getAllOffer': { ...atOurPath, summary: 'The coupons that this customer can use' },
  '/customerWeb/reward/getStoreOfferList': { ...atOurPath, summary: 'Coupons for everyone' },
  '/customerWeb/reward/getLoyaltyRewardList': { ...atOurPath, summary: 'Coupons for members and levels' },
  '/customerWeb/reward/getRewardInfo': { ...read, summary: 'Points, level and number of offers' },
  '/customerWeb/reward/getLevelInfo': { ...atOurPath, summary: 'Loyalty levels, and the one reached' },
  '/AiyaCustomerServe/getPointsInfo': { ...read, summary: 'Points and the terms for spending them', fields },
  '/HomePage/getRedemptionList': { ...read, summary: 'What points buy' },
  '/customerWeb/reward/points/getPointsUpInfo': { ...atOurPath, summary: 'Points held, earned and spent' },
  '/customerWeb/reward/points/listPage': { ...atOurPath, summary: 'Points history' },
  '/AiyaCustomerServe/order/pointsRecordList': { summary: 'Points history', chosen: ['request', 'reply'] },
  '/customerWeb/giftCard/getUpInfo': { ...read, summary: 'The gift balance', fields },
  '/customerWeb/giftCard/recordListPage': { ...allOurs, summary: 'Gift balance history' },
  '/customerWeb/giftCard/recharge': {
    ...allOurs,
    summary: 'Redeem a gift card into the balance',
    refusals: ['refused'],
    fields: { code: "The gift card's code." },
  },
};
