import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/feedback/empty-state';
import authText from '../../i18n/en/auth.json';
import { useText } from '../../i18n/use-text';
import type { ScreenProps } from '../../state/shell/route-store';
import { useAuthFlow } from './auth-flow';

export function ResetDonePage({ query }: ScreenProps): ReactNode {
  const t = useText(authText);
  const { go } = useAuthFlow(query);
  const logIn = <Button onClick={() => go('/login')}>{t('auth.logIn')}</Button>;
  return <EmptyState icon={<Check />} title={t('auth.resetDone')} action={logIn} />;
}
