import { useRef, useState, type ReactNode } from 'react';
import type { NotificationChoices } from '../../../domain/customer/account';
import { formatPhone } from '../../../domain/customer/phone-text';
import { Switch } from '../../../ui/controls/choice';
import { Card } from '../../../ui/display/layout';
import { fetchNotifications, saveNotifications } from '../../api/customers/account';
import { QueryView } from '../../blocks/async/query-view';
import { useErrorToast } from '../../blocks/async/use-error-text';
import { useQuery } from '../../blocks/async/use-query';
import { AccountPage } from '../../blocks/forms/account-page';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { useCustomer } from '../../state/session/customer';
import accountText from '../../i18n/en/account.json';

/** A switch moves at once, and back if saving fails. Changes are saved in turn, so that none overtakes another. */
function Switches({ initial }: { initial: NotificationChoices }): ReactNode {
  const { client } = useStorefront();
  const t = useText(accountText);
  const showError = useErrorToast();
  const { email, phone } = useCustomer();
  const [shown, setShown] = useState(initial);
  /** Resolves with what the service holds once the changes so far have ended. */
  const saved = useRef(Promise.resolve(initial));

  function toggle(name: keyof NotificationChoices): void {
    const change = { [name]: !shown[name] };
    setShown({ ...shown, ...change });
    saved.current = saved.current.then((before) =>
      saveNotifications(client, { ...before, ...change }).then(
        () => ({ ...before, ...change }),
        (error: unknown) => {
          setShown((latest) => ({ ...latest, [name]: before[name] }));
          showError(error);
          return before;
        },
      ),
    );
  }

  return (
    <Card gap={4}>
      {(['wantsEmail', 'wantsSms'] as const).map((name) => (
        <Switch
          key={name}
          label={t(`account.${name}`)}
          hint={(name === 'wantsSms' ? formatPhone(phone) : email) || t('account.notSet')}
          checked={shown[name]}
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
