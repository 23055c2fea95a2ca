import type { ReactNode } from 'react';
import { Page } from '../../../ui/display/page';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';

interface AuthPageProps {
  title: string;
  subtitle: string;
  backTo: string;
  children: ReactNode;
}

export function AuthPage({ backTo, ...page }: AuthPageProps): ReactNode {
  const t = useText(shellText);
  const navigate = useNavigate();
  return <Page {...page} width="narrow" back={{ label: t('shell.back'), onClick: () => navigate(backTo) }} />;
}
