import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type accountText from '../../i18n/en/account.json';
import type { ScreenProps } from '../../state/shell/route-store';

/** One entry of the account's navigation, with every route that belongs under it. */
export interface AccountSection {
  label: keyof typeof accountText;
  Icon: LucideIcon;
  /** By pattern; the entry opens the first. `routes.tsx` lists the same patterns, for the login gate. */
  screens: Record<string, ComponentType<ScreenProps & { hub: ReactNode }>>;
  /** A hook that says whether to leave the entry out, as where the restaurant has no such programme. */
  useIsHidden?: () => boolean;
  /** Patterns with the same screen are tabs of one page, which stays mounted and so keeps the focus. */
  hasTabs?: boolean;
}
