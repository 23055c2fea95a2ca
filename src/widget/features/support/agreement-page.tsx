import type { ReactNode } from 'react';
import { Card } from '../../../ui/display/layout';
import { Page } from '../../../ui/display/page';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import shellText from '../../i18n/en/shell.json';
import supportText from '../../i18n/en/support.json';
import { useText } from '../../i18n/use-text';
import { useMerchant, useSettings } from '../../state/menu/merchant-store';
import { isRouteLocation, type ScreenProps } from '../../state/shell/route-store';
import styles from './agreement-page.module.css';

/** `?from=` names the screen that Back returns to. */
export function AgreementPage({ query }: ScreenProps): ReactNode {
  const t = useText(supportText);
  const shell = useText(shellText);
  const navigate = useNavigate();
  const { name } = useMerchant();
  const text = useSettings().userAgreement.trim() || t('agreement.none', { name });
  const from = query.get('from');
  const back = { label: shell('shell.back'), onClick: () => navigate(isRouteLocation(from) ? from : '/') };
  return (
    <Page title={t('agreement.title')} back={back}>
      <Card>
        <p className={styles.text}>{text}</p>
      </Card>
    </Page>
  );
}
