import type { ReactNode } from 'react';
import { formatCents } from '../../../domain/pricing/money';
import type { Amounts } from '../../../wire/staff/kitchen-order';
import styles from './figures.module.css';
import { useText, type TextId } from '../../shell/text';

/** Labelled sums of money. One of 0 is left out, unless it is the total. */
export function Figures({ rows }: { rows: [TextId, number][] }): ReactNode {
  const t = useText();
  return (
    <dl className={styles.figures}>
      {rows
        .filter(([id, cents]) => cents !== 0 || id === 'amount.total')
        .map(([id, cents]) => (
          <div key={id} className={id === 'amount.total' ? styles.total : undefined}>
            <dt>{t(id)}</dt>
            <dd>{formatCents(cents)}</dd>
          </div>
        ))}
    </dl>
  );
}

export function amountRows(amounts: Amounts): [TextId, number][] {
  return [
    ['amount.subtotal', amounts.subtotalCents],
    ['amount.discount', -amounts.discountCents],
    ['amount.tax', amounts.taxCents],
    ['amount.packing', amounts.packingCents],
    ['amount.delivery', amounts.deliveryCents],
    ['amount.service', amounts.serviceCents],
    ['amount.tip', amounts.tipCents],
    ['amount.total', amounts.totalCents],
  ];
}
