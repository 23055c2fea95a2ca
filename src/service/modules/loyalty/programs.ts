import type { Program } from '../../../domain/merchant';
import type { CallContext } from '../../context';
import { giftCardStanding } from './gift-cards';

/** What the restaurant runs, so that the widget shows nothing else. */
export async function programsOf(context: CallContext): Promise<Program[]> {
  const { restaurant } = context;
  const listed = restaurant.coupons.filter(({ isListed }) => isListed);
  const isRun: Record<Program, boolean> = {
    firstOrder: restaurant.firstOrderOffer !== null,
    coupons: restaurant.coupons.length > 0,
    storeOffers:
      !!(restaurant.firstOrderOffer ?? restaurant.ruleOffers ?? restaurant.deals[0]) ||
      listed.some(({ isMembersOnly }) => !isMembersOnly),
    memberRewards: restaurant.points !== null || listed.some(({ isMembersOnly }) => isMembersOnly),
    points: restaurant.points !== null,
    levels: restaurant.levels.length > 0,
    giftCards: (await giftCardStanding(context)) !== 'none',
  };
  return (Object.keys(isRun) as Program[]).filter((program) => isRun[program]);
}
