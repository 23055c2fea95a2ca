import { Bell, CircleHelp, User } from 'lucide-react';
import { ChangePasswordPage } from '../../features/profile/change-password-page';
import { NotificationPage } from '../../features/profile/notification-page';
import { ProfilePage } from '../../features/profile/profile-page';
import { VerifyPage } from '../../features/profile/verify-page';
import { HelpPage } from '../../features/support/help-page';
import type { AccountSection } from './account-section';
import { HISTORY_SECTIONS } from './history-sections';
import { REWARD_SECTIONS } from './reward-sections';

export const ACCOUNT_SECTIONS: AccountSection[] = [
  {
    label: 'account.profile',
    Icon: User,
    screens: {
      '/profile': ProfilePage,
      '/verifyPhone': VerifyPage,
      '/verifyEmail': VerifyPage,
      '/changePassword': ChangePasswordPage,
    },
  },
  ...HISTORY_SECTIONS,
  ...REWARD_SECTIONS,
  { label: 'account.notifications', Icon: Bell, screens: { '/notification': NotificationPage } },
  { label: 'account.help', Icon: CircleHelp, screens: { '/help': HelpPage } },
];
