import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { Muted } from '../../../ui/display/layout';
import { Notice } from '../../../ui/feedback/notice';
import { redeemCode } from '../../api/customers/auth';
import { CodeForm } from '../../blocks/forms/code-form';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import type { ScreenProps } from '../../state/shell/route-store';
import { authStore, ticketStore, useAuthFlow } from './auth-flow';
import { AuthPage } from './auth-page';
import authText from '../../i18n/en/auth.json';

/** /register and /forget. */
export function CodePage({ pattern, query }: ScreenProps): ReactNode {
  const storefront = useStorefront();
  const store = authStore(storefront);
  const [wasInterrupted] = useState(() => store.getState().isProved && !ticketStore(storefront).getState().ticket);
  useEffect(() => store.setState({ isProved: false }), [store]);
  const t = useText(authText);
  const navigate = useNavigate();
  const flow = useAuthFlow(query);
  const purpose = pattern === '/register' ? 'register' : 'reset';

  async function redeem(loginName: string, code: string): Promise<void> {
    const ticket = await redeemCode(flow.client, loginName, code);
    ticketStore(storefront).setState({ ticket });
    store.setState({ isProved: true });
    const parts = purpose === 'register' ? [loginName, code, ticket] : [loginName];
    flow.go(`/setPassword/${parts.map(encodeURIComponent).join('/')}`);
  }

  return (
    <AuthPage title={t(`auth.${purpose}`)} subtitle={t('auth.codeHint')} backTo={flow.pathTo('/login')}>
      {wasInterrupted && <Notice>{t('auth.interrupted')}</Notice>}
      <CodeForm
        key={purpose}
        purpose={purpose}
        initialName={store.getState().loginName}
        onName={(loginName) => store.setState({ loginName })}
        onCode={redeem}
      />
      {purpose === 'register' && (
        <Muted>
          {t('auth.consent')}{' '}
          <Button
            variant="link"
            onClick={() => navigate(`/userAgreement?from=${encodeURIComponent(flow.pathTo(pattern))}`)}
          >
            {t('auth.agreement')}
          </Button>
        </Muted>
      )}
    </AuthPage>
  );
}
