import type { ReactNode } from 'react';
import type { OrderStatus } from '../../../domain/order/order';
import { formatCents } from '../../../domain/pricing/money';
import { Button } from '../../../ui/controls/button';
import { Card, Muted, Row } from '../../../ui/display/layout';
import { Picture } from '../../../ui/display/picture';
import { Tag, type TagTone } from '../../../ui/display/tag';
import type { OrderRecord } from '../../api/ordering/order-info';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import { useStatusText } from '../../blocks/order/order-timeline';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import { useMerchant } from '../../state/menu/merchant-store';
import { OrderActions } from './order-actions';
import { useTimeToPay } from './time-to-pay';
import { useName } from '../../i18n/use-name';
import historyText from '../../i18n/en/history.json';
import styles from './orders.module.css';

const TONES: Partial<Record<OrderStatus, TagTone>> = { unpaid: 'warning', completed: 'neutral', cancelled: 'error' };

interface OrderCardProps {
  order: OrderRecord;
  detailsRoute: string;
  onChange: () => void;
}

export function OrderCard({ order, detailsRoute, onChange }: OrderCardProps): ReactNode {
  const t = useText(historyText);
  const nameOf = useName();
  const navigate = useNavigate();
  const intl = useStorefrontIntl();
  const { timeZone } = useMerchant();
  const statusText = useStatusText();
  const { status, orderType, number, createdAt, lines } = order;
  const { isOver, timeLeft } = useTimeToPay(order, onChange);
  const isUnpaid = status === 'unpaid' && !isOver;
  const dish = lines[0]?.dish;
  return (
    <Card as="li" gap={12}>
      <Row justify="space-between" align="start">
        <div>
          <h3>
            {createdAt ? intl.formatDate(createdAt, { timeZone, dateStyle: 'medium' }) : t('orders.number', { number })}
          </h3>
          <Muted>{t(`orders.${orderType}`, { number })}</Muted>
        </div>
        <Tag tone={TONES[status] ?? 'success'}>{statusText(status, order)}</Tag>
      </Row>
      <div className={styles.lines}>
        {dish && <Picture src={dish.pictureUrl} seed={dish.name} size={52} />}
        <p>{lines.map((line) => `${line.count}\u00a0×\u00a0${nameOf(line.dish)}`).join(', ')}</p>
        <b>{formatCents(order.totalCents)}</b>
      </div>
      {isOver ? <Muted>{t('orders.expired')}</Muted> : timeLeft}
      <Row wrap gap={8} className={styles.actions}>
        <OrderActions order={order} onDeleted={onChange}>
          <Button small variant={isUnpaid ? 'primary' : 'secondary'} onClick={() => navigate(detailsRoute)}>
            {t(isUnpaid ? 'orders.payAgain' : 'orders.details')}
          </Button>
        </OrderActions>
      </Row>
    </Card>
  );
}
