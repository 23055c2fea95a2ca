import { flagInvalid } from '../../../domain/menu/cart';
import type { DishRef } from '../../../domain/menu/menu';
import { withQuotedPrices } from '../../../domain/menu/ordered-lines';
import type { ApiError } from '../../api/client/api-error';
import { readRefusal } from '../../api/ordering/order-refusal';
import { attemptStore } from './attempt-store';
import { openDialog } from '../shell/dialog-store';
import type { Outcome, Submission } from './paying-store';
import type { Storefront } from '../storefront';
import { adoptQuote } from './adopt-quote';
import { changeCart } from '../cart/cart';
import { refreshMerchant } from '../menu/merchant';
import { holdUnpaid } from './settle-order';

export function reportGone(storefront: Storefront, gone: DishRef[]): Outcome {
  changeCart(storefront, (cart) => flagInvalid(cart, gone));
  return { kind: 'unavailable' };
}

/** The prompt waits for the merchant, which alone tells a pause from being closed. */
export async function reportClosed(storefront: Storefront): Promise<Outcome> {
  await refreshMerchant(storefront);
  openDialog(storefront, { kind: 'closedAtTime' });
  return { kind: 'closed' };
}

/** The service said no, so nothing was ordered. Brings the cart and the merchant up to date with its reason. */
export async function reportRefusal(storefront: Storefront, submission: Submission, error: ApiError): Promise<Outcome> {
  const refusal = readRefusal(storefront.client, error);
  const { message } = error.reply;
  switch (refusal.kind) {
    case 'declined':
      if (refusal.order) holdUnpaid(storefront, refusal.order);
      return { kind: 'declined', message };
    case 'priceChanged': {
      const { draft } = submission;
      changeCart(storefront, (cart) => withQuotedPrices(cart, refusal.lines));
      void refreshMerchant(storefront);
      const breakdown = adoptQuote(storefront, draft.breakdown, refusal.breakdown);
      const quoted = { ...draft, cart: withQuotedPrices(draft.cart, refusal.lines), breakdown };
      return {
        kind: 'priceChanged',
        next: { ...submission, draft: quoted },
        oldTotalCents: draft.breakdown.totalCents,
      };
    }
    case 'unavailable':
      return reportGone(storefront, refusal.gone);
    case 'closed':
      return reportClosed(storefront);
    case 'methodOff':
      return { kind: 'methodOff', message };
    case 'notFound':
      // An unpaid order that is gone must not block every later try.
      attemptStore(storefront).setState({ unpaid: null });
      return { kind: 'refused', message };
    case 'other':
      return { kind: 'refused', message };
  }
}
