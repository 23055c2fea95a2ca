import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stack } from '../../../ui/display/layout';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { Tabs } from '../../../ui/controls/tabs';
import { fetchOrders, type OrderFilter, type OrderPage } from '../../api/ordering/order-history';
import type { OrderRecord } from '../../api/ordering/order-info';
import { AccountPage } from '../../blocks/forms/account-page';
import { NothingYet } from '../../blocks/async/nothing-yet';
import { Pager } from '../../blocks/async/pager';
import { QueryView } from '../../blocks/async/query-view';
import { Redirect } from '../../blocks/navigation/redirect';
import { useQuery } from '../../blocks/async/use-query';
import historyText from '../../i18n/en/history.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { useMerchant } from '../../state/menu/merchant-store';
import { navigate, type ScreenProps } from '../../state/shell/route-store';
import { OrderCard } from './order-card';
import { isOpen, LIST_POLL_MS } from './order-polling';

const FILTERS: Record<string, OrderFilter> = {
  '/orderAll': 'all',
  '/activeOrder': 'active',
  '/orderCompleted': 'completed',
  '/orderNot': 'unpaid',
};

export function OrdersPage({ pattern, query }: ScreenProps): ReactNode {
  const t = useText(historyText);
  const storefront = useStorefront();
  const { timeZone } = useMerchant();
  const filter = FILTERS[pattern] ?? 'all';
  const page = Number(/^[1-9]\d{0,5}$/.exec(query.get('page') ?? '') ?? 1);
  const routeOf = (number: number): string => `${pattern}?page=${number}`;
  const list = useQuery(
    routeOf(page),
    (client) => fetchOrders(client, filter, page, timeZone),
    (data) => (filter === 'active' || data?.orders.some(isOpen) ? LIST_POLL_MS : null),
  );

  function detailsRoute({ id }: OrderRecord): string {
    const base = filter === 'active' ? '/orderAll' : pattern;
    return `${base}/${encodeURIComponent(id)}?return=${encodeURIComponent(routeOf(page))}`;
  }

  function draw({ orders, pageCount }: OrderPage): ReactNode {
    // Deleting can empty the last page.
    if (orders.length === 0 && page > 1) return <Redirect to={routeOf(Math.max(1, Math.min(page - 1, pageCount)))} />;
    if (orders.length === 0) return <NothingYet icon={<ReceiptText />}>{t(`orders.empty.${filter}`)}</NothingYet>;
    return (
      <Stack>
        <Stack as="ul" gap={12}>
          {orders.map((order) => (
            <OrderCard key={order.id} order={order} detailsRoute={detailsRoute(order)} onChange={list.reload} />
          ))}
        </Stack>
        <Pager
          page={page}
          pageCount={pageCount}
          newerLabel={t('orders.newer')}
          olderLabel={t('orders.older')}
          onChange={(number) => navigate(storefront, routeOf(number))}
        />
      </Stack>
    );
  }

  return (
    <AccountPage title={t('orders.title')}>
      <Tabs
        label={t('orders.title')}
        options={Object.entries(FILTERS).map(([value, name]) => ({ value, label: t(`orders.filter.${name}`) }))}
        value={pattern}
        // A step of its own would take the focus off the tabs.
        onChange={(route) => navigate(storefront, route, 'replace')}
      >
        <QueryView query={list} skeleton={<Skeleton height={380} />}>
          {draw}
        </QueryView>
      </Tabs>
    </AccountPage>
  );
}
