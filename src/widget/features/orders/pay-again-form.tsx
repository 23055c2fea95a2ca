import { useRef, useState, type ComponentType, type ReactNode } from 'react';
import { formatCents } from '../../../domain/pricing/money';
import { dueCents } from '../../../domain/pricing/pricing';
import { Button } from '../../../ui/controls/button';
import { useForm } from '../../../ui/controls/use-form';
import { Card, Muted, Row } from '../../../ui/display/layout';
import { Notice } from '../../../ui/feedback/notice';
import type { OrderRecord } from '../../api/ordering/order-info';
import { useErrorText } from '../../blocks/async/use-error-text';
import { PhoneLink } from '../../blocks/order/phone-link';
import type { CardEntryHandle, CardEntryProps } from '../../blocks/payment/card-entry';
import { useText } from '../../i18n/use-text';
import { payAgain } from '../../state/checkout/pay-again';
import { useStorefront } from '../../state/context';
import { useMerchant, useSettings } from '../../state/menu/merchant-store';
import { useTimeToPay } from './time-to-pay';
import historyText from '../../i18n/en/history.json';

interface PayAgainFormProps {
  order: OrderRecord;
  CardEntry: ComponentType<CardEntryProps>;
  /** The order may no longer be as it is shown. */
  onStale: () => void;
}

export function PayAgainForm({ order, CardEntry, onStale }: PayAgainFormProps): ReactNode {
  const t = useText(historyText);
  const storefront = useStorefront();
  const merchant = useMerchant();
  const { isIdempotent } = useSettings();
  const errorText = useErrorText();
  const entry = useRef<CardEntryHandle>(null);
  const form = useForm({});
  const [isFilled, setFilled] = useState(false);
  const [problem, setProblem] = useState<{ text: string; isFinal?: boolean } | null>(null);
  const { isOver, timeLeft } = useTimeToPay(order, onStale);
  const due = order.breakdown ? dueCents(order.breakdown) : order.totalCents;

  async function pay(): Promise<void> {
    const card = await entry.current?.collect();
    if (!card) return;
    setProblem(null);
    const outcome = await payAgain(storefront, merchant, order.id, card);
    if (outcome.kind === 'declined') setProblem({ text: outcome.message || t('orders.declined') });
    if (outcome.kind === 'unknown') {
      // Sending it again is safe only where the service has promised one charge per request.
      setProblem({ text: t(isIdempotent ? 'orders.unknown' : 'orders.unconfirmed'), isFinal: !isIdempotent });
    }
  }

  function onRefused(error: unknown): void {
    setProblem({ text: errorText(error) });
    onStale();
  }

  if (isOver && !form.busy) return <Notice tone="warning">{t('orders.expired')}</Notice>;
  if (problem?.isFinal) {
    return (
      <Notice tone="error" action={<PhoneLink phone={merchant.phone} />}>
        {problem.text}
      </Notice>
    );
  }
  return (
    <Card as="form" noValidate onSubmit={(event) => form.submit(() => pay().catch(onRefused))(event)}>
      <div>
        <h3>{t('orders.payAgain')}</h3>
        {timeLeft}
      </div>
      <CardEntry ref={entry} dueCents={due} onFilledChange={setFilled} />
      {problem && <Notice tone="error">{problem.text}</Notice>}
      <Button type="submit" disabled={!isFilled} busy={form.busy}>
        {t('orders.pay', { amount: formatCents(due) })}
      </Button>
      {!isFilled && (
        <Row justify="center">
          <Muted>{t('orders.needsCard')}</Muted>
        </Row>
      )}
    </Card>
  );
}
