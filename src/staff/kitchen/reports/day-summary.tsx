import type { ReactNode } from 'react';
import { formatCents } from '../../../domain/pricing/money';
import { Card } from '../../../ui/display/layout';
import type { DayTotals } from '../../../wire/staff/kitchen-reports';
import styles from './day-summary.module.css';
import { amountRows, Figures } from './figures';
import { useText, type TextId } from '../../shell/text';

export function DaySummary({ totals }: { totals: DayTotals }): ReactNode {
  const t = useText();
  const { amounts, paidCents } = totals;
  const headlines: [TextId, string | number][] = [
    ['day.sales', formatCents(amounts.totalCents)],
    ['day.orders', totals.orderCount],
    ['day.cancelled', totals.cancelledCount],
  ];
  return (
    <>
      <dl className={styles.headlines}>
        {headlines.map(([id, value]) => (
          <Card key={id} gap={0}>
            <dt>{t(id)}</dt>
            <dd>{value}</dd>
          </Card>
        ))}
      </dl>
      <div className={styles.details}>
        <Card gap={8}>
          <h3>{t('day.breakdown')}</h3>
          <Figures rows={amountRows(amounts, totals.taxes)} />
        </Card>
        <Card gap={8}>
          <h3>{t('day.methods')}</h3>
          <Figures
            rows={[
              ['method.card', paidCents.card],
              ['method.inStore', paidCents.inStore],
              ['method.cash', paidCents.cash],
              ['amount.giftCard', amounts.giftCardCents],
              ['amount.total', amounts.totalCents],
            ]}
          />
        </Card>
      </div>
    </>
  );
}
