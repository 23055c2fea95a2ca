import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card, Muted, Row } from '../../../ui/display/layout';
import type { OrderRecord } from '../../api/ordering/order-info';
import { OrderTimeline, useStatusText } from './order-timeline';
import { PhoneLink } from './phone-link';
import { useOrderTime } from './use-order-time';
import completeText from '../../i18n/en/complete.json';
import { useText } from '../../i18n/use-text';
import { useMerchant } from '../../state/menu/merchant-store';
import styles from './order-progress.module.css';

/** The ready time while it is still to come, then the status; below it, the steps and the restaurant. */
export function OrderProgress({ order, children }: { order: OrderRecord; children?: ReactNode }): ReactNode {
  const t = useText(completeText);
  const merchant = useMerchant();
  const timeText = useOrderTime();
  const { status, orderType, readyAt } = order;
  const statusText = useStatusText()(status, order);
  const isComing = status === 'placed' || status === 'preparing' || (status === 'ready' && orderType === 'delivery');
  const time = isComing && readyAt !== null && timeText(readyAt);
  return (
    <Card gap={20}>
      <div role="status" data-status={status} className={styles.headline}>
        {time && <p>{t(`complete.${orderType}`)}</p>}
        <strong>{time || statusText}</strong>
        <p>{time ? statusText : order.cancelReason}</p>
      </div>
      {children}
      <OrderTimeline order={order} />
      <Row align="start" className={styles.place}>
        <MapPin size={20} />
        <div>
          <h3>{merchant.name}</h3>
          <Muted>{merchant.address}</Muted>
          <PhoneLink phone={merchant.phone} />
        </div>
      </Row>
    </Card>
  );
}
