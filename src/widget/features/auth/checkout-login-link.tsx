import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import sessionText from '../../i18n/en/session.json';
import { useText } from '../../i18n/use-text';
import { useStore } from '../../state/context';
import { sessionStore } from '../../state/session/session-store';

export function CheckoutLoginLink(): ReactNode {
  const t = useText(sessionText);
  const navigate = useNavigate();
  if (useStore(sessionStore, (state) => state.token)) return null;
  return (
    <Button variant="link" onClick={() => navigate('/login?redirect=/checkout')}>
      {t('session.logIn')}
    </Button>
  );
}
