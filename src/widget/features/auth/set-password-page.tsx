import type { ReactNode } from 'react';
import { formatPhone } from '../../../domain/customer/phone-text';
import { register, resetPassword } from '../../api/customers/auth';
import { PasswordForm } from '../../blocks/forms/password-form';
import { Redirect } from '../../blocks/navigation/redirect';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { logOut } from '../../state/session/session';
import type { ScreenProps } from '../../state/shell/route-store';
import { authStore, ticketStore, useAuthFlow } from './auth-flow';
import { AuthPage } from './auth-page';
import authText from '../../i18n/en/auth.json';

/** With a code and a ticket in the route it registers. With a login name alone it resets. */
export function SetPasswordPage({ params, query }: ScreenProps): ReactNode {
  const storefront = useStorefront();
  const store = ticketStore(storefront);
  const t = useText(authText);
  const { client, language, pathTo, go, finish } = useAuthFlow(query);
  const { id: loginName = '', code, ok: ticket = store.getState().ticket } = params;
  const backTo = pathTo(code ? '/register' : '/forget');

  async function submit(password: string): Promise<void> {
    if (code) return finish(await register(client, { loginName, password, code, ticket, language }));
    await resetPassword(client, { loginName, password }, ticket);
    go('/complete');
    store.setState({ ticket: '' });
    authStore(storefront).setState({ isProved: false });
    // A reset ends every login, this one included.
    logOut(storefront);
  }

  if (!ticket) return <Redirect to={backTo} />;
  return (
    <AuthPage title={t('auth.choosePassword')} subtitle={formatPhone(loginName)} backTo={backTo}>
      <PasswordForm loginName={loginName} submitLabel={t(code ? 'auth.create' : 'auth.reset')} onSubmit={submit} />
    </AuthPage>
  );
}
