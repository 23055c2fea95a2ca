import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/feedback/empty-state';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { useNavigate } from '../navigation/use-navigate';

/** An empty list that only the menu can fill. */
export function NothingYet({ icon, children }: { icon: ReactNode; children: ReactNode }): ReactNode {
  const t = useText(shellText);
  const navigate = useNavigate();
  return (
    <EmptyState icon={icon} action={<Button onClick={() => navigate('/')}>{t('shell.backToMenu')}</Button>}>
      {children}
    </EmptyState>
  );
}
