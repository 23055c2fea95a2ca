import { MapPinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import shellText from '../../i18n/en/shell.json';
import supportText from '../../i18n/en/support.json';
import { useText } from '../../i18n/use-text';

export function NotFoundPage(): ReactNode {
  const t = useText(supportText);
  const shell = useText(shellText);
  const navigate = useNavigate();
  const home = <Button onClick={() => navigate('/')}>{shell('shell.backToMenu')}</Button>;
  return (
    <EmptyState icon={<MapPinOff />} title={t('notFound.title')} action={home}>
      {t('notFound.text')}
    </EmptyState>
  );
}
