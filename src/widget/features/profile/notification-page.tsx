import { useState, type ReactNode } from 'react';
import type { NotificationChoices } from '../../../domain/customer/account';
import { formatPhone } from '../../../domain/customer/phone-text';
import { Switch } from '../../../ui/controls/choice';
import { Card } from '../../../ui/display/layout';
import { fetchNotifications, saveNotifications } from '../../api/customers/account';
import { AccountPage } from '../../blocks/forms/account-page';
import { QueryView } from '../../blocks/async/query-view';
import { useErrorToast } from '../../blocks/async/use-error-text';
import { useQuery } from '../../blocks/async/use-query';
import accountText from '../../i18n/en/account.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { useCustomer } from '../../state/session/customer';

/** A switch moves at once, and back if saving fails. One change at a time, so that none overtakes another. */
function Switches({ initial }: { initial: NotificationChoices }): ReactNode {
  const { client } = useStorefront();
  const t = useText(accountText);
  const showError = useErrorToast();
  const { email, phone } = useCustomer();
  const [saved, setSaved] = useState(initial);
  const [saving, setSaving] = useState<NotificationChoices | null>(null);

  function toggle(name: keyof NotificationChoices): void {
    if (saving) return;
    const choices = { ...saved, [name]: !saved[name] };
    setSaving(choices);
    void saveNotifications(client, choices)
      .then(() => setSaved(choices), showError)
      .then(() => setSaving(null));
  }

  return (
    <Card gap={4}>
      {(['wantsEmail', 'wantsSms'] as const).map((name) => (
        <Switch
          key={name}
          label={t(`account.${name}`)}
          hint={(name === 'wantsSms' ? formatPhone(phone) : email) || t('account.notSet')}
          checked={(saving ?? saved)[name]}
          onChange={() => toggle(name)}
        />
      ))}
    </Card>
  );
}

export function NotificationPage(): ReactNode {
  const t = useText(accountText);
  const query = useQuery('notifications', fetchNotifications);
  return (
    <AccountPage title={t('account.notifications')} subtitle={t('account.notificationsHint')}>
      <QueryView query={query}>{(choices) => <Switches initial={choices} />}</QueryView>
    </AccountPage>
  );
}
