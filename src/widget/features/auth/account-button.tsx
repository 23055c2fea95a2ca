import { User } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../ui/controls/icon-button';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import sessionText from '../../i18n/en/session.json';
import { useText } from '../../i18n/use-text';
import { useStore } from '../../state/context';
import { sessionStore } from '../../state/session/session-store';

export function AccountButton(): ReactNode {
  const t = useText(sessionText);
  const navigate = useNavigate();
  const token = useStore(sessionStore, (state) => state.token);
  return (
    <IconButton
      label={t(token ? 'session.account' : 'session.logIn')}
      onClick={() => navigate(token ? '/profile' : '/login')}
    >
      <User fill={token ? 'currentColor' : 'none'} />
    </IconButton>
  );
}
