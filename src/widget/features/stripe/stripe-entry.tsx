import { useEffect, useImperativeHandle, useState, type ReactNode } from 'react';
import { Field } from '../../../ui/controls/field';
import { Muted, Stack } from '../../../ui/display/layout';
import { Notice } from '../../../ui/feedback/notice';
import { Skeleton } from '../../../ui/feedback/skeleton';
import type { SavedCard } from '../../api/customers/saved-cards';
import type { CardEntryProps } from '../../blocks/payment/card-entry';
import { RetryNotice } from '../../blocks/async/retry-notice';
import { TestModeNotice } from '../../blocks/payment/test-mode-notice';
import cardText from '../../i18n/en/card-form.json';
import stripeText from '../../i18n/en/stripe.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { reportProblem } from '../../state/shell/report';
import { useSettings } from '../../state/menu/merchant-store';
import type { CardPayment } from '../../state/checkout/paying-store';
import { bankStep } from './bank-step';
import { SLOT_NAME, useStripeFields } from './use-stripe-fields';

/** With `dueCents` it pays, by `card` if one is given. Without, it takes a card to save, in place of `saved`. */
interface StripeEntryProps extends Pick<CardEntryProps, 'ref'>, Partial<Omit<CardEntryProps, 'ref'>> {
  card?: SavedCard;
  saved?: SavedCard;
}

function HostedFields(props: StripeEntryProps & { onFail: () => void }): ReactNode {
  const { ref, dueCents, onFilledChange, card, saved } = props;
  const t = useText({ ...cardText, ...stripeText });
  const storefront = useStorefront();
  const { payment } = useSettings();
  const key = payment?.provider === 'stripe' ? payment.publishableKey : '';
  const mode = card ? 'cvc' : dueCents === undefined ? 'setup' : 'payment';
  const { slot, fields, typed, hasFocus } = useStripeFields(key, mode, card ? undefined : dueCents, props.onFail);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    onFilledChange?.(typed === 'all');
    return () => onFilledChange?.(false);
  }, [onFilledChange, typed]);

  async function collect(): Promise<CardPayment | null> {
    if (saved && typed === 'nothing') return { source: { kind: 'saved', cardId: saved.id, cvv: '' } };
    if (!fields) return null;
    const { stripe, elements } = fields;
    const cvc = elements.getElement('cardCvc');
    if (card && cvc) {
      const data = { payment_method_options: { card: { cvc } } };
      const finish: CardPayment['finish'] = (secret) =>
        bankStep(storefront, () => stripe.confirmCardPayment(secret, data));
      return typed === 'all' ? { source: { kind: 'saved', cardId: card.id, cvv: '' }, finish } : null;
    }
    const checked = await elements.submit();
    const result = checked.error ? { error: checked.error } : await stripe.createConfirmationToken({ elements });
    // Stripe shows a field's own fault beside it.
    setProblem(result.error?.type === 'validation_error' ? undefined : result.error?.message);
    if (result.error) return null;
    return {
      source: { kind: 'token', token: result.confirmationToken.id },
      finish: (clientSecret) => bankStep(storefront, () => stripe.handleNextAction({ clientSecret })),
    };
  }
  useImperativeHandle(ref, () => ({ collect }));

  const slotWith = (className?: string): ReactNode => (
    <slot
      ref={slot}
      name={SLOT_NAME}
      className={className}
      style={{ display: 'block', outline: card && hasFocus ? '2px solid' : undefined }}
    >
      <Skeleton height={card ? 24 : 160} />
    </slot>
  );
  return (
    <Stack gap={12}>
      <TestModeNotice />
      {saved && <Muted>{t('stripe.replace', { last4: saved.number.slice(-4) })}</Muted>}
      {card ? <Field label={t('cardForm.cvv')}>{({ className }) => slotWith(className)}</Field> : slotWith()}
      {problem && <Notice tone="error">{problem}</Notice>}
    </Stack>
  );
}

/** Every card field of a restaurant that uses Stripe. */
export function StripeEntry(props: StripeEntryProps): ReactNode {
  const t = useText({ ...cardText, ...stripeText });
  const storefront = useStorefront();
  const [hasFailed, setFailed] = useState(false);
  const isNested = storefront.element.getRootNode() instanceof ShadowRoot;
  useEffect(() => {
    if (isNested)
      reportProblem(storefront, 'payment', 'Stripe cannot work in a shadow root. Move the element out of it.');
  }, [isNested, storefront]);

  if (isNested) return <Notice tone="error">{t('stripe.nested')}</Notice>;
  if (hasFailed) return <RetryNotice onRetry={() => setFailed(false)}>{t('cardForm.unavailable')}</RetryNotice>;
  return <HostedFields {...props} onFail={() => setFailed(true)} />;
}
