import type { ReactNode } from 'react';
import { isNewPassword } from '../../../domain/customer/account';
import { useForm } from '../../../ui/controls/use-form';
import { useText } from '../../i18n/use-text';
import { useSettings } from '../../state/menu/merchant-store';
import { AccountForm } from './account-form';
import { PasswordField } from './password-field';
import formText from '../../i18n/en/form.json';

interface PasswordFormProps {
  loginName: string;
  asksCurrent?: boolean;
  submitLabel: string;
  footer?: ReactNode;
  onSubmit: (newPassword: string, currentPassword: string) => Promise<unknown>;
}

/** A new password, twice. */
export function PasswordForm({ loginName, asksCurrent, onSubmit, ...rest }: PasswordFormProps): ReactNode {
  const t = useText(formText);
  const { allowsLongPasswords } = useSettings();
  const form = useForm(
    { password: '', newPassword: '', repeated: '' },
    {
      password: (text) => asksCurrent && !text && t('form.wrongPassword'),
      newPassword: (text) => !isNewPassword(text, allowsLongPasswords) && t('form.wrongPassword'),
      repeated: (text, { newPassword }) => text !== newPassword && t('form.mismatch'),
    },
  );
  return (
    <AccountForm {...rest} form={form} onSubmit={({ newPassword, password }) => onSubmit(newPassword, password)}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly name="username" autoComplete="username" value={loginName} />
      {asksCurrent && <PasswordField {...form.field('password')} label={t('form.currentPassword')} />}
      <PasswordField
        {...form.field('newPassword')}
        label={t('form.newPassword')}
        hint={t(allowsLongPasswords ? 'form.longRule' : 'form.rule')}
        autoComplete="new-password"
      />
      <PasswordField {...form.field('repeated')} label={t('form.repeatPassword')} autoComplete="new-password" />
    </AccountForm>
  );
}
