import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { isAcceptedAhead, type OrderStatus } from '../../../domain/order/order';
import type { OrderRecord } from '../../api/ordering/order-info';
import receiptText from '../../i18n/en/receipt.json';
import { useText } from '../../i18n/use-text';
import styles from './order-timeline.module.css';
import { useOrderTime } from './use-order-time';

const STEPS: OrderStatus[] = ['placed', 'preparing', 'ready', 'completed'];

export function useStatusText(): (status: OrderStatus, order: OrderRecord) => string {
  const t = useText(receiptText);
  return (status, order) => {
    if (status === 'ready' || status === 'completed') return t(`status.${status}.${order.orderType}`);
    const isAhead = status === 'preparing' && isAcceptedAhead(order, order.reachedAt.preparing ?? Date.now());
    return t(isAhead ? 'status.confirmed' : `status.${status}`);
  };
}

function stepsOf({ status, reachedAt }: OrderRecord): OrderStatus[] {
  if (status === 'cancelled') return [...STEPS.filter((step) => reachedAt[step]), status];
  return status === 'unpaid' ? [status, ...STEPS] : STEPS;
}

/** The steps of an order, with the time at which each was reached. A day is named once. */
export function OrderTimeline({ order }: { order: OrderRecord }): ReactNode {
  const t = useText(receiptText);
  const statusText = useStatusText();
  const timeText = useOrderTime();
  const steps = stepsOf(order);
  const current = steps.indexOf(order.status);
  return (
    <ol aria-label={t('status.label')} className={styles.timeline}>
      {steps.map((step, index) => {
        const reachedAt = order.reachedAt[step];
        const before = steps.slice(0, index).map((each) => order.reachedAt[each]);
        const state = step === 'cancelled' ? step : index <= current ? 'reached' : 'ahead';
        return (
          <li key={step} data-state={state} aria-current={index === current ? 'step' : undefined}>
            <span className={styles.dot}>
              {state === 'cancelled' ? <X /> : state === 'reached' && step !== 'unpaid' && <Check />}
            </span>
            {statusText(step, order)}
            {reachedAt !== undefined && <small>{timeText(reachedAt, before.findLast(Boolean))}</small>}
          </li>
        );
      })}
    </ol>
  );
}
