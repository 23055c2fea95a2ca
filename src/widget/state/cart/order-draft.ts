import { useMemo } from 'react';
import { subtotalCents } from '../../../domain/menu/cart';
import { merchantNow } from '../../../domain/merchant';
import { centsOf } from '../../../domain/pricing/money';
import { priceOrder, type DeliveryFees, type PriceTerms } from '../../../domain/pricing/pricing';
import type { OrderDraft } from '../../api/ordering/order-request';
import { cartStore } from './cart-store';
import { useStore } from '../context';
import { extrasStore, type Extras } from './extras-store';
import { chosenTime, deliveryQuoteStore, fulfilmentStore, type Fulfilment } from '../fulfilment/fulfilment-store';
import { memberTermsStore, NO_TERMS, termsFor, useMemberTerms, type MemberTerms } from './member-terms-store';
import { merchantStore, useMerchant, useSettings } from '../menu/merchant-store';
import { sessionStore } from '../session/session-store';
import type { Storefront } from '../storefront';

type Stage = 'cart' | 'checkout';

interface PricedDraft extends OrderDraft {
  /** What it was priced by. */
  terms: PriceTerms;
}

interface DraftParts extends Pick<OrderDraft, 'merchant' | 'cart'> {
  fulfilment: Fulfilment;
  quote: { fees: DeliveryFees | null; quoteId: string };
  extras: Extras;
  member: MemberTerms | null;
  allowsRedemption: boolean;
}

function toDraft(stage: Stage, parts: DraftParts): PricedDraft {
  const { merchant, cart, fulfilment, quote, extras, allowsRedemption } = parts;
  const { orderType, destination } = fulfilment;
  const { tax, packing, ruleOffers, deals, timeZone } = merchant;
  const { firstOrder, points, giftBalanceCents } = parts.member ?? NO_TERMS;
  const isCheckout = stage === 'checkout';
  const chosen = {
    firstOrder: extras.isFirstOrderWithheld ? null : firstOrder,
    coupon: extras.coupon,
    points: allowsRedemption && extras.usesPoints ? points : null,
    tipCents: isCheckout && extras.tip ? centsOf(extras.tip, subtotalCents(cart)) : 0,
    giftCardCents: isCheckout && allowsRedemption && extras.usesGiftBalance ? giftBalanceCents : 0,
  };
  const when = chosenTime(fulfilment);
  const time = { at: when?.kind === 'scheduled' ? when.at : merchantNow(merchant), timeZone };
  const terms = { orderType, time, tax, packing, ruleOffers, deals, delivery: quote.fees, ...chosen };
  const { breakdown } = priceOrder(cart, terms);
  return {
    merchant,
    cart,
    terms,
    breakdown,
    orderType,
    when,
    destination,
    quoteId: quote.quoteId,
    coupon: extras.coupon,
  };
}

/** The draft, for flows. Null until the merchant is known. */
export function currentDraft(storefront: Storefront, stage: Stage = 'cart'): OrderDraft | null {
  const { merchant, settings } = merchantStore(storefront).getState();
  if (!merchant) return null;
  return toDraft(stage, {
    merchant,
    cart: cartStore(storefront).getState().lines,
    fulfilment: fulfilmentStore(storefront).getState(),
    quote: deliveryQuoteStore(storefront).getState(),
    extras: extrasStore(storefront).getState(),
    member: termsFor(sessionStore(storefront).getState().token, memberTermsStore(storefront).getState()),
    allowsRedemption: settings.allowsRedemption,
  });
}

/**
 * The order as it stands, with its price. Totals are derived here and never stored.
 * Tips and gift balance are chosen at checkout, so the cart leaves them out.
 */
export function useOrderDraft(stage: Stage): PricedDraft {
  const merchant = useMerchant();
  const cart = useStore(cartStore, (state) => state.lines);
  const fulfilment = useStore(fulfilmentStore, (state) => state);
  const quote = useStore(deliveryQuoteStore, (state) => state);
  const extras = useStore(extrasStore, (state) => state);
  const member = useMemberTerms();
  const { allowsRedemption } = useSettings();

  return useMemo(
    () => toDraft(stage, { merchant, cart, fulfilment, quote, extras, member, allowsRedemption }),
    [stage, merchant, cart, fulfilment, quote, extras, member, allowsRedemption],
  );
}
