import type { Breakdown } from '../../../domain/pricing/pricing';
import { extrasStore } from '../cart/extras-store';
import { memberTermsStore } from '../cart/member-terms-store';
import type { Storefront } from '../storefront';

function hasFirstOrder({ offerKind }: Breakdown): boolean {
  return offerKind === 'firstOrder' || offerKind === 'freeDelivery';
}

/**
 * Only the service knows whether a phone has had the first-order offer, so its quote settles that for the page too.
 * Returns the quote with the gift balance stretched to the new total.
 */
export function adoptQuote(storefront: Storefront, shown: Breakdown, quoted: Breakdown): Breakdown {
  if (hasFirstOrder(shown) !== hasFirstOrder(quoted)) {
    extrasStore(storefront).setState({ isFirstOrderWithheld: hasFirstOrder(shown) });
  }
  const { giftBalanceCents } = memberTermsStore(storefront).getState();
  return shown.giftCardCents ? { ...quoted, giftCardCents: Math.min(giftBalanceCents, quoted.totalCents) } : quoted;
}
