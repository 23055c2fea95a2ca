import { Award, BadgePercent, Gift, Sparkles, Star, type LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Program } from '../../../domain/merchant';
import { hasProgram } from '../../../domain/pricing/programs';
import { Redirect } from '../../blocks/navigation/redirect';
import { GiftCardPage } from '../../features/rewards/gift-card-page';
import { LevelPage } from '../../features/rewards/level-page';
import { MemberRewardsPage } from '../../features/rewards/member-rewards-page';
import { PointsPage } from '../../features/rewards/points-page';
import { StoreOffersPage } from '../../features/rewards/store-offers-page';
import { useSettings } from '../../state/menu/merchant-store';
import type { ScreenProps } from '../../state/shell/route-store';
import type { AccountSection } from './account-section';

/** Where the restaurant does not run `program`, there is no entry, and a link to the page leads to the profile. */
function section(
  program: Program,
  label: AccountSection['label'],
  Icon: LucideIcon,
  Page: ComponentType<ScreenProps>,
  patterns: string[],
): AccountSection {
  const useIsHidden = (): boolean => !hasProgram(useSettings(), program);
  const Screen = (props: ScreenProps): ReactNode => (useIsHidden() ? <Redirect to="/profile" /> : <Page {...props} />);
  return { label, Icon, useIsHidden, screens: Object.fromEntries(patterns.map((pattern) => [pattern, Screen])) };
}

export const REWARD_SECTIONS: AccountSection[] = [
  section('storeOffers', 'account.offers', BadgePercent, StoreOffersPage, ['/storeOffers']),
  section('memberRewards', 'account.rewards', Star, MemberRewardsPage, ['/memberRewards']),
  section('points', 'account.points', Sparkles, PointsPage, ['/pointsRecord', '/pointRecord']),
  section('levels', 'account.level', Award, LevelPage, ['/loyaltyLevel']),
  section('giftCards', 'account.giftCards', Gift, GiftCardPage, ['/giftCard']),
];
