import type { ReactNode } from 'react';
import { changeLoginName } from '../../api/customers/account';
import { AccountPage } from '../../blocks/forms/account-page';
import { CodeForm } from '../../blocks/forms/code-form';
import accountText from '../../i18n/en/account.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { saveCustomer, useCustomer } from '../../state/session/customer';
import type { ScreenProps } from '../../state/shell/route-store';
import { useSaved } from './use-saved';

export function VerifyPage({ pattern }: ScreenProps): ReactNode {
  const storefront = useStorefront();
  const t = useText(accountText);
  const saved = useSaved();
  const customer = useCustomer();
  const kind = pattern === '/verifyPhone' ? 'phone' : 'email';

  async function change(loginName: string, code: string): Promise<void> {
    await changeLoginName(storefront.client, loginName, code);
    saveCustomer(storefront, { ...customer, [kind]: loginName });
    saved('/profile');
  }

  return (
    <AccountPage title={t(`account.${kind}Title`)} subtitle={t('account.verifyHint')} backTo="/profile">
      <CodeForm purpose="change" kind={kind} onCode={change} />
    </AccountPage>
  );
}
