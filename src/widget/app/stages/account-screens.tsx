import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPhone } from '../../../domain/customer/phone-text';
import { Button } from '../../../ui/controls/button';
import { ScreenSkeleton } from '../../blocks/async/screen-skeleton';
import { useQuery } from '../../blocks/async/use-query';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import { Avatar } from '../../features/profile/avatar';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { nameOf, useCustomer } from '../../state/session/customer';
import { refreshMember } from '../../state/session/refresh-customer';
import { sessionStore } from '../../state/session/session-store';
import type { ScreenProps } from '../../state/shell/route-store';
import { ACCOUNT_SECTIONS } from './account-pages';
import type { AccountSection } from './account-section';
import accountText from '../../i18n/en/account.json';
import shellText from '../../i18n/en/shell.json';
import styles from './account-screens.module.css';

function Entry({ section, pattern }: { section: AccountSection; pattern: string }): ReactNode {
  const { label, Icon, screens, useIsHidden = () => false } = section;
  const t = useText(accountText);
  const navigate = useNavigate();
  if (useIsHidden()) return null;
  return (
    <button
      type="button"
      aria-current={pattern in screens && 'page'}
      onClick={() => navigate(Object.keys(screens)[0] ?? '/')}
    >
      <Icon size={20} />
      {t(label)}
    </button>
  );
}

function Navigation({ pattern }: { pattern: string }): ReactNode {
  const t = useText(accountText);
  const customer = useCustomer();
  return (
    <nav aria-label={t('account.title')} className={styles.nav}>
      <p>
        <Avatar index={customer.avatar} size={48} />
        <b>{nameOf(customer) || customer.email || formatPhone(customer.phone)}</b>
      </p>
      {ACCOUNT_SECTIONS.map((section) => (
        <Entry key={section.label} section={section} pattern={pattern} />
      ))}
    </nav>
  );
}

/** The account layout: a navigation column where there is room, else the profile page as the hub. */
export function AccountScreens(props: ScreenProps): ReactNode {
  const { pattern } = props;
  const t = useText(shellText);
  const navigate = useNavigate();
  const storefront = useStorefront();
  const token = useStore(sessionStore, (state) => state.token);
  const section = ACCOUNT_SECTIONS.find(({ screens }) => pattern in screens);
  const Screen = section?.screens[pattern];
  const navigation = <Navigation pattern={pattern} />;
  // Our copy of the member may be old, and the login may have ended elsewhere.
  const isChecked = useQuery(token, () => refreshMember(storefront).then(() => true)).data;
  if (!isChecked) return <ScreenSkeleton page />;
  return (
    // The key drops what one customer loaded when another logs in from a second tab.
    <div key={token} className={styles.layout}>
      <div className={styles.column}>
        <Button variant="ghost" small icon={<ArrowLeft />} onClick={() => navigate('/')}>
          {t('shell.backToMenu')}
        </Button>
        {navigation}
      </div>
      {Screen && (
        <Screen
          key={section.hasTabs ? section.label : pattern}
          {...props}
          hub={<div className={styles.hub}>{navigation}</div>}
        />
      )}
    </div>
  );
}
