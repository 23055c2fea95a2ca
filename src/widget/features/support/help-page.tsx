import type { ReactNode } from 'react';
import { Card } from '../../../ui/display/layout';
import { List, ListRow } from '../../../ui/display/list';
import { AccountPage } from '../../blocks/forms/account-page';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import accountText from '../../i18n/en/account.json';
import { useText } from '../../i18n/use-text';
import { useMerchant, useSettings } from '../../state/menu/merchant-store';
import styles from './agreement-page.module.css';

export function HelpPage(): ReactNode {
  const t = useText(accountText);
  const navigate = useNavigate();
  const { phone } = useMerchant();
  const { help } = useSettings();
  return (
    <AccountPage title={t('account.help')} subtitle={phone && t('account.callUs', { phone })}>
      {help.map(({ title, content }) => (
        <Card key={title + content} gap={8}>
          {title && <h3>{title}</h3>}
          <p className={styles.text}>{content}</p>
        </Card>
      ))}
      <List>
        <ListRow title={t('account.feedback')} onClick={() => navigate('/feedback')} />
      </List>
    </AccountPage>
  );
}
