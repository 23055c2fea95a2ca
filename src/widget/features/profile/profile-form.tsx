import type { ReactNode } from 'react';
import { AVATAR_COUNT, MAX_NICKNAME_LENGTH } from '../../../domain/customer/account';
import { TextField } from '../../../ui/controls/field';
import { saveProfile } from '../../api/customers/account';
import { AccountForm } from '../../blocks/forms/account-form';
import { useUnfinishedForm } from '../../blocks/forms/use-unfinished';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { nameOf, saveCustomer, useCustomer } from '../../state/session/customer';
import { Avatar } from './avatar';
import { useSaved } from './use-saved';
import accountText from '../../i18n/en/account.json';
import styles from './profile-form.module.css';

export function ProfileForm(): ReactNode {
  const storefront = useStorefront();
  const t = useText(accountText);
  const saved = useSaved();
  const customer = useCustomer();
  const form = useUnfinishedForm('screen', 'profile', {
    nickname: nameOf(customer).slice(0, MAX_NICKNAME_LENGTH),
    avatar: String(customer.avatar),
  });

  async function save({ nickname, avatar }: typeof form.values): Promise<void> {
    const changed = { ...customer, nickname: nickname.trim(), avatar: Number(avatar) };
    await saveProfile(storefront.client, changed);
    saveCustomer(storefront, changed);
    saved();
  }

  return (
    <AccountForm form={form} onSubmit={save} submitLabel={t('account.save')}>
      <TextField
        {...form.field('nickname')}
        label={t('account.nickname')}
        autoComplete="nickname"
        maxLength={MAX_NICKNAME_LENGTH}
      />
      <fieldset className={styles.avatars}>
        <legend>{t('account.avatar')}</legend>
        {Array.from({ length: AVATAR_COUNT }, (_, avatar) => (
          <label key={avatar}>
            <input
              type="radio"
              name="avatar"
              aria-label={`${t('account.avatar')} ${avatar + 1}`}
              checked={form.values.avatar === String(avatar)}
              onChange={() => form.setValues({ avatar: String(avatar) })}
            />
            <Avatar index={avatar} size={64} />
          </label>
        ))}
      </fieldset>
    </AccountForm>
  );
}
