import type { ReactNode } from 'react';
import { Page } from '../../../ui/display/page';
import { AccountPage } from '../../blocks/forms/account-page';
import { Redirect } from '../../blocks/navigation/redirect';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import { useText } from '../../i18n/use-text';
import { placedOrdersStore } from '../../state/checkout/placed-orders-store';
import { useStore } from '../../state/context';
import { sessionStore } from '../../state/session/session-store';
import type { ScreenProps } from '../../state/shell/route-store';
import { DeliveryTracking } from './delivery-tracking';

import historyText from '../../i18n/en/history.json';
import shellText from '../../i18n/en/shell.json';

export function OrderMapPage({ query }: ScreenProps): ReactNode {
  const t = useText(historyText);
  return (
    <AccountPage title={t('orders.track')} backTo="/activeOrder">
      <DeliveryTracking orderId={query.get('orderId')} />
    </AccountPage>
  );
}

/** The same from an order's confirmation, where a guest has the order's token in place of a login. */
export function TrackPage({ params: { id = '' } }: ScreenProps): ReactNode {
  const t = useText(historyText);
  const shell = useText(shellText);
  const navigate = useNavigate();
  const orderToken = useStore(
    placedOrdersStore,
    ({ orders }) => orders.find((each) => each.orderId === id)?.orderToken,
  );
  const isLoggedIn = useStore(sessionStore, (state) => state.token !== '');
  const confirmation = `/complete/${encodeURIComponent(id)}`;
  if (!orderToken && !isLoggedIn) return <Redirect to={confirmation} />;
  return (
    <Page
      title={t('orders.track')}
      width="wide"
      back={{ label: shell('shell.back'), onClick: () => navigate(confirmation) }}
    >
      <DeliveryTracking orderId={id} orderToken={orderToken} />
    </Page>
  );
}
