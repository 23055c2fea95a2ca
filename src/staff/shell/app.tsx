import { useEffect, type ReactNode } from 'react';
import { IntlProvider } from 'react-intl';
import { useStore } from 'zustand';
import base from '../../ui/base.module.css';
import { classNames } from '../../ui/class-names';
import { DialogExtras, Extras } from '../../ui/feedback/dialog-extras';
import { Toast } from '../../ui/feedback/toast';
import styles from './app.module.css';
import { KitchenContext, useKitchenState, type Kitchen } from '../kitchen/kitchen';
import { Login } from './login';
import { Shell } from './shell';
import { MESSAGES } from './text';
import { PrintedTicket } from '../kitchen/orders/ticket';

function Toasts(): ReactNode {
  return <Toast messages={useKitchenState((state) => state.toasts)} />;
}

const TOASTS = <Toasts />;

export function App({ kitchen }: { kitchen: Kitchen }): ReactNode {
  const locale = useStore(kitchen.store, (state) => state.locale);
  const isLoggedIn = useStore(kitchen.store, (state) => state.token !== '');
  useEffect(() => document.documentElement.setAttribute('lang', locale), [locale]);
  return (
    <KitchenContext value={kitchen}>
      <IntlProvider locale={locale} messages={MESSAGES[locale]}>
        <div data-scheme="dark" className={classNames(base.root, styles.screen)}>
          <DialogExtras value={TOASTS}>
            {isLoggedIn ? <Shell /> : <Login />}
            <Extras />
          </DialogExtras>
        </div>
        <PrintedTicket />
      </IntlProvider>
    </KitchenContext>
  );
}
