import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { itemCount } from '../../../domain/menu/cart';
import { Page } from '../../../ui/display/page';
import { Redirect } from '../../blocks/navigation/redirect';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import checkoutText from '../../i18n/en/checkout.json';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { attemptStore } from '../../state/checkout/attempt-store';
import { useStore, useStorefront } from '../../state/context';
import { useOrderDraft } from '../../state/cart/order-draft';
import { resumePaying } from '../../state/checkout/paying';
import { payingStore } from '../../state/checkout/paying-store';
import { placedOrdersStore } from '../../state/checkout/placed-orders-store';
import { CheckoutForm, type CheckoutSlots } from './checkout-form';
import { OutcomeNotice } from './outcome-notice';

/** How an interrupted payment can have ended without an order. */
const ENDINGS = ['notPlaced', 'declined', 'cancelled'];

export function CheckoutPage({ login, ...slots }: CheckoutSlots & { login: ReactNode }): ReactNode {
  const t = useText(checkoutText);
  const shell = useText(shellText);
  const storefront = useStorefront();
  const navigate = useNavigate();
  const draft = useOrderDraft('checkout');
  const { isPaying, outcome } = useStore(payingStore, (state) => state);
  const isUnanswered = useStore(attemptStore, (state) => state.sent !== null && !state.sent.isReported);
  const latestOrderId = useStore(placedOrdersStore, ({ orders }) => orders[0]?.orderId ?? '');
  const [earlierOrderId] = useState(latestOrderId);

  const enter = useEffectEvent(() => {
    const count = itemCount(draft.cart);
    if (count > 0) storefront.emit('checkout', { count, totalCents: draft.breakdown.totalCents });
    void resumePaying(storefront, draft);
  });
  useEffect(() => enter(), []);

  const isEmpty = draft.cart.length === 0;
  // Another tab has ordered this cart.
  if (isEmpty && !isPaying && latestOrderId !== earlierOrderId)
    return <Redirect to={`/complete/${encodeURIComponent(latestOrderId)}`} />;
  // An order that was sent is reported first, even if the cart was emptied since.
  if (isEmpty && !isPaying && !isUnanswered && !ENDINGS.includes(outcome?.kind ?? '')) return <Redirect to="/" />;
  const back = { label: shell('shell.backToMenu'), onClick: () => navigate('/') };
  return (
    <Page title={t('checkout.title')} subtitle={draft.merchant.name} back={back} action={login} width="wide">
      {isEmpty ? (
        outcome && <OutcomeNotice outcome={outcome} onCheck={() => void resumePaying(storefront, draft)} />
      ) : (
        <CheckoutForm {...slots} draft={draft} />
      )}
    </Page>
  );
}
