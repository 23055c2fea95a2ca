import type { ComponentProps, ReactNode } from 'react';
import { Page } from '../../../ui/display/page';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import styles from './account-page.module.css';
import { useNavigate } from '../navigation/use-navigate';

interface AccountPageProps extends Omit<ComponentProps<typeof Page>, 'back' | 'width' | 'className'> {
  /** For a page below another. Without it, Back shows only where there is no navigation column. */
  backTo?: string;
  /** Where that Back leads. */
  hub?: string;
}

/** The frame of a page in the account layout. */
export function AccountPage({ backTo, hub = '/profile', ...page }: AccountPageProps): ReactNode {
  const t = useText(shellText);
  const navigate = useNavigate();
  const back = { label: t('shell.back'), onClick: () => navigate(backTo ?? hub) };
  return <Page {...page} width="full" back={back} className={backTo ? undefined : styles.top} />;
}
