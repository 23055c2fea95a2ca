import type { ComponentType, ReactNode } from 'react';
import { CodePage } from '../../features/auth/code-page';
import { ResetDonePage } from '../../features/auth/reset-done-page';
import { SetPasswordPage } from '../../features/auth/set-password-page';
import { TrackPage } from '../../features/orders/order-map-page';
import { FeedbackPage } from '../../features/support/feedback-page';
import type { ScreenProps } from '../../state/shell/route-store';

const SCREENS: Record<string, ComponentType<ScreenProps>> = {
  '/register': CodePage,
  '/forget': CodePage,
  '/complete': ResetDonePage,
  '/feedback': FeedbackPage,
  '/track/{id}': TrackPage,
};

/** The screens besides Log in that guests may open. */
export function AuthScreens(props: ScreenProps): ReactNode {
  const Screen = SCREENS[props.pattern] ?? SetPasswordPage;
  return <Screen {...props} />;
}
