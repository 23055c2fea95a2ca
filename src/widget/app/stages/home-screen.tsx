import type { ReactNode } from 'react';
import { Row } from '../../../ui/display/layout';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { onDemand } from '../../blocks/async/on-demand';
import { useOptionalChunk } from '../../blocks/async/use-optional-chunk';
import { LanguageButton } from '../../blocks/navigation/language-button';
import { AccountButton } from '../../features/auth/account-button';
import { HoursButton } from '../../features/fulfilment/hours-button';
import { Menu } from '../../features/menu/menu';
import { MerchantHeader } from '../../features/merchant/merchant-header';
import { useStore } from '../../state/context';
import { cachedMenuStore } from '../../state/menu/cached-menu-store';
import { menuStore } from '../../state/menu/menu-store';
import { merchantStore } from '../../state/menu/merchant-store';
import styles from './home-screen.module.css';

const Cart = onDemand(async () => (await loadCartStage()).HomeCart);
const loadCartStage = (): Promise<typeof import('./cart-stage')> => import('./cart-stage');
const barSpace = (
  <div className={styles.barSpace}>
    <Skeleton width={340} height={44} />
  </div>
);
const FulfilmentBar = onDemand(
  async () => (await import('../../features/fulfilment/fulfilment-bar')).FulfilmentBar,
  barSpace,
);

export function HomeScreen(): ReactNode {
  // The code of the cart and the switch waits for the menu, so that they do not share a slow line.
  const isMenuSettled = useStore(menuStore, (state) => state.categories !== null || state.hasFailed);
  const latest = useStore(merchantStore, (state) => state.merchant);
  const merchant = useStore(cachedMenuStore, (state) => latest ?? state.merchant);
  // A cached merchant can be looked at, but takes no orders.
  const takesOrders = isMenuSettled && !!latest;
  const stage = useOptionalChunk(loadCartStage, takesOrders);
  if (!merchant) return null;
  return (
    <div className={styles.home}>
      <div className={styles.main}>
        <MerchantHeader
          merchant={merchant}
          isCached={!latest}
          hours={<HoursButton />}
          actions={
            <Row gap={4}>
              <LanguageButton />
              <AccountButton />
            </Row>
          }
        />
        {takesOrders ? <FulfilmentBar /> : barSpace}
        {stage && <stage.HomeOrders />}
        <Menu />
      </div>
      {takesOrders && <Cart />}
    </div>
  );
}
