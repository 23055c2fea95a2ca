import { MapPinned } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { isActive } from '../../../domain/order/order';
import type { Position } from '../../../domain/places/address';
import type { Client } from '../../api/client/client';
import { fetchDeliveryProgress } from '../../api/ordering/delivery-status';
import { fetchLatestDeliveryId } from '../../api/ordering/order-history';
import { fetchOrder, type OrderRecord } from '../../api/ordering/order-info';
import { NothingYet } from '../../blocks/async/nothing-yet';
import { QueryView } from '../../blocks/async/query-view';
import { useQuery } from '../../blocks/async/use-query';
import { OrderProgress } from '../../blocks/order/order-progress';
import { useText } from '../../i18n/use-text';
import { useMerchant } from '../../state/menu/merchant-store';
import { DeliveryMap } from './delivery-map';
import { pollWhileOpen } from './order-polling';

import historyText from '../../i18n/en/history.json';
import styles from './orders.module.css';

type Tracked = OrderRecord & { driver?: Position | null };

/** Follows one delivery to its end. Without an id, it is the member's latest. */
export function DeliveryTracking({
  orderId: askedId,
  orderToken,
}: {
  orderId: string | null;
  orderToken?: string;
}): ReactNode {
  const t = useText(historyText);
  const { timeZone, courier, position } = useMerchant();
  // Once found, the latest delivery is followed to its end, when it is no longer an active one.
  const latestId = useRef<string | null>(null);

  async function read(client: Client): Promise<Tracked | null> {
    const orderId = askedId || (latestId.current ??= await fetchLatestDeliveryId(client));
    const order = orderId ? await fetchOrder(client, { orderId, orderToken }, timeZone) : null;
    if (order?.orderType !== 'delivery' || courier !== 'thirdParty' || !isActive(order.status)) return order;
    const progress = await fetchDeliveryProgress(client, order.id, orderToken).catch(() => null);
    return { ...order, readyAt: progress?.arrivesAt ?? order.readyAt, driver: progress?.driver };
  }

  const tracked = useQuery(askedId ?? '', read, pollWhileOpen);
  return (
    <QueryView query={tracked}>
      {(order) =>
        order ? (
          <div className={styles.columns}>
            <OrderProgress order={order} />
            <DeliveryMap
              address={order.address}
              places={{ restaurant: position, destination: order.position, driver: order.driver }}
            />
          </div>
        ) : (
          <NothingYet icon={<MapPinned />}>{t('map.empty')}</NothingYet>
        )
      }
    </QueryView>
  );
}
