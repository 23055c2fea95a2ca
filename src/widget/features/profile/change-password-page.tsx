import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { changePassword } from '../../api/customers/account';
import { AccountPage } from '../../blocks/forms/account-page';
import { PasswordForm } from '../../blocks/forms/password-form';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import accountText from '../../i18n/en/account.json';
import formText from '../../i18n/en/form.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { useCustomer } from '../../state/session/customer';
import { useSaved } from './use-saved';

export function ChangePasswordPage(): ReactNode {
  const { client } = useStorefront();
  const t = useText(accountText);
  const label = useText(formText);
  const navigate = useNavigate();
  const saved = useSaved();
  const { email, phone } = useCustomer();
  const forgot = (
    <Button variant="link" onClick={() => navigate('/forget')}>
      {label('form.forgot')}
    </Button>
  );
  return (
    <AccountPage title={t('account.changePassword')} backTo="/profile">
      <PasswordForm
        asksCurrent
        loginName={email || phone}
        submitLabel={t('account.save')}
        footer={forgot}
        onSubmit={(next, current) => changePassword(client, current, next).then(() => saved('/profile'))}
      />
    </AccountPage>
  );
}
