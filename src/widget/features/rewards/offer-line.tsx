import { useEffect, useState, type ReactNode } from 'react';
import { formatCents } from '../../../domain/pricing/money';
import { nextOffer } from '../../../domain/pricing/next-offer';
import { ProgressBar } from '../../../ui/feedback/progress-bar';
import offersText from '../../i18n/en/offers.json';
import { useText } from '../../i18n/use-text';
import { useStore } from '../../state/context';
import { extrasStore } from '../../state/cart/extras-store';
import { useOrderDraft } from '../../state/cart/order-draft';
import { deliveryQuoteStore } from '../../state/fulfilment/fulfilment-store';
import { useMemberTerms } from '../../state/cart/member-terms-store';
import { amountText } from './amount-text';
import styles from './offers.module.css';
import { OFFER_DEBOUNCE_MS } from './use-offer-terms';

/** Which offer the cart has, and how far the next one is. */
export function OfferLine(): ReactNode {
  const t = useText(offersText);
  const { merchant, breakdown, coupon, orderType } = useOrderDraft('cart');
  const { subtotalCents, offerKind, offerCents, couponCents } = breakdown;
  const isWithheld = useStore(extrasStore, (state) => state.isFirstOrderWithheld);
  const firstOrder = useMemberTerms()?.firstOrder;
  const feeCents = useStore(deliveryQuoteStore, ({ fees }) => (orderType === 'delivery' && fees?.feeCents) || 0);
  const terms = { ruleOffers: merchant.ruleOffers, coupon, firstOrder: isWithheld ? null : firstOrder };
  const next = nextOffer(terms, subtotalCents, feeCents);
  const missing = (cents: number): string => formatCents(cents - subtotalCents);

  const text = [
    offerKind && t(`offer.${offerKind}`, { amount: formatCents(offerCents) }),
    coupon && couponCents > 0 && t('offer.coupon', { code: coupon.code, amount: formatCents(couponCents) }),
    coupon &&
      subtotalCents < coupon.minSubtotalCents &&
      t('offer.couponMinimum', { code: coupon.code, amount: missing(coupon.minSubtotalCents) }),
    next && t('offer.next', { amount: missing(next.minSubtotalCents), saving: amountText(next.discount) }),
  ]
    .filter(Boolean)
    .join('\n');
  const [shown, setShown] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setShown(text), OFFER_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  if (!shown) return null;
  return (
    <div className={styles.offer}>
      <p aria-live="polite">{shown}</p>
      {next && <ProgressBar label={t('offer.progress')} value={subtotalCents} max={next.minSubtotalCents} />}
    </div>
  );
}
