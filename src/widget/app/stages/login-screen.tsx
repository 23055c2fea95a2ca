import { useEffect, type ReactNode } from 'react';
import { LoginPage } from '../../features/auth/login-page';
import type { ScreenProps } from '../../state/shell/route-store';

/** Every way on from here leads to the account's code, which comes while the customer types. */
export function LoginScreen(props: ScreenProps): ReactNode {
  // A failure is tried again, and reported, when the code is needed.
  useEffect(() => void import('./account-screens').catch(() => {}), []);
  return <LoginPage {...props} />;
}
