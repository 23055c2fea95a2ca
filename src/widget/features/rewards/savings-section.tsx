import type { ReactNode } from 'react';
import { formatCents } from '../../../domain/pricing/money';
import { redeemPoints } from '../../../domain/pricing/offers';
import { hasProgram } from '../../../domain/pricing/programs';
import { Checkbox } from '../../../ui/controls/choice';
import { Card, Muted } from '../../../ui/display/layout';
import { Notice } from '../../../ui/feedback/notice';
import { RetryNotice } from '../../blocks/async/retry-notice';
import offersText from '../../i18n/en/offers.json';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { extrasStore } from '../../state/cart/extras-store';
import { refreshMemberTerms } from '../../state/cart/offers';
import { useOrderDraft } from '../../state/cart/order-draft';
import { NO_TERMS, useMemberTerms } from '../../state/cart/member-terms-store';
import { useSettings } from '../../state/menu/merchant-store';
import { payingStore } from '../../state/checkout/paying-store';
import { CouponField } from './coupon-field';
import { useOfferTerms } from './use-offer-terms';

/** Checkout's coupon, points and gift balance. With none to offer, it draws nothing. */
export function SavingsSection(): ReactNode {
  const t = useText(offersText);
  const storefront = useStorefront();
  const settings = useSettings();
  const { subtotalCents, offerCents, couponCents } = useOrderDraft('checkout').breakdown;
  const extras = useStore(extrasStore, (state) => state);
  const { firstOrder, points, giftBalanceCents, hasFailed } = useMemberTerms() ?? NO_TERMS;
  // A refusal or a new total may mean that something was spent elsewhere.
  useOfferTerms(
    useStore(payingStore, ({ outcome }) => outcome?.kind === 'refused' || outcome?.kind === 'priceChanged'),
  );

  const redeemable = redeemPoints(points, subtotalCents, subtotalCents - offerCents - couponCents);
  const pointsText = points?.balance ? t('offer.pointsBalance', { count: points.balance }) : '';
  const giftText = giftBalanceCents ? t('offer.giftBalance', { amount: formatCents(giftBalanceCents) }) : '';
  const takesCoupons = hasProgram(settings, 'coupons') || extras.coupon || extras.typedCode;
  const isWithheld = firstOrder && extras.isFirstOrderWithheld;
  const choice = (name: 'usesPoints' | 'usesGiftBalance', label: string, hint: string): ReactNode => (
    <Checkbox
      label={label}
      hint={hint}
      checked={extras[name]}
      onChange={({ target }) => extrasStore(storefront).setState({ [name]: target.checked })}
    />
  );

  const hasMore = pointsText || giftText || hasFailed || isWithheld;
  if (!takesCoupons && !hasMore) return null;
  return (
    <Card as="section" gap={12}>
      {hasMore && <h3>{t('offer.title')}</h3>}
      {hasFailed && <RetryNotice onRetry={() => void refreshMemberTerms(storefront)}>{t('offer.failed')}</RetryNotice>}
      {isWithheld && <Notice>{t('offer.firstOrderUsed')}</Notice>}

      {settings.allowsRedemption && redeemable.cents > 0
        ? choice(
            'usesPoints',
            t('offer.redeem', { amount: formatCents(redeemable.cents) }),
            t('offer.pointsUsed', { count: redeemable.points, balance: points?.balance ?? 0 }),
          )
        : pointsText && <Muted>{pointsText}</Muted>}
      {giftText &&
        (settings.allowsRedemption ? (
          choice('usesGiftBalance', t('offer.useGift'), giftText)
        ) : (
          <Muted>{giftText}</Muted>
        ))}
      {takesCoupons && <CouponField />}
    </Card>
  );
}
