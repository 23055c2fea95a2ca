import { ReceiptText } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Row } from '../../../ui/display/layout';
import { fetchOrder, type OrderRecord } from '../../api/ordering/order-info';
import { AccountPage } from '../../blocks/forms/account-page';
import type { CardEntryProps } from '../../blocks/payment/card-entry';
import { NothingYet } from '../../blocks/async/nothing-yet';
import { OrderProgress } from '../../blocks/order/order-progress';
import { OrderReceipt } from '../../blocks/order/order-receipt';
import { QueryView } from '../../blocks/async/query-view';
import { returnRoute } from '../../blocks/navigation/return-route';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import { useQuery } from '../../blocks/async/use-query';
import historyText from '../../i18n/en/history.json';
import { useText } from '../../i18n/use-text';
import { useMerchant } from '../../state/menu/merchant-store';
import type { ScreenProps } from '../../state/shell/route-store';
import { OrderActions } from './order-actions';
import styles from './orders.module.css';
import { pollWhileOpen } from './order-polling';
import { PayAgainForm } from './pay-again-form';

export function OrderDetailsPage(props: ScreenProps & { CardEntry: ComponentType<CardEntryProps> }): ReactNode {
  const { pattern, params, query, CardEntry } = props;
  const t = useText(historyText);
  const navigate = useNavigate();
  const { timeZone } = useMerchant();
  const orderId = params.id ?? '';
  const details = useQuery(orderId, (client) => fetchOrder(client, { orderId }, timeZone), pollWhileOpen);
  const listRoute = returnRoute(query) ?? pattern.replace('/{id}', '');

  const draw = (order: OrderRecord | null): ReactNode =>
    order ? (
      <div className={styles.columns}>
        {order.status === 'unpaid' ? (
          <PayAgainForm order={order} CardEntry={CardEntry} onStale={details.reload} />
        ) : (
          <OrderProgress order={order} />
        )}
        <OrderReceipt order={order} />
      </div>
    ) : (
      <NothingYet icon={<ReceiptText />}>{t('orders.notFound')}</NothingYet>
    );
  return (
    <AccountPage
      title={details.data ? t('orders.number', { number: details.data.number }) : t('orders.details')}
      backTo={listRoute}
      action={
        details.data && (
          <Row gap={4}>
            <OrderActions order={details.data} onDeleted={() => navigate(listRoute)} />
          </Row>
        )
      }
    >
      <QueryView query={details}>{draw}</QueryView>
    </AccountPage>
  );
}
