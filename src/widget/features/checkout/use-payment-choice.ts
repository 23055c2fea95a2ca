import type { PaymentMethod } from '../../../domain/order/order';
import { chooseMethod, offeredMethods } from '../../../domain/order/payment-choice';
import { dueCents } from '../../../domain/pricing/pricing';
import type { OrderDraft } from '../../api/ordering/order-request';
import { fetchAccepted } from '../../api/ordering/payment-methods';
import { useQuery } from '../../blocks/async/use-query';
import { checkoutStore } from '../../state/checkout/checkout-store';
import { useStore, useStorefront } from '../../state/context';
import { refreshMerchant } from '../../state/menu/merchant';

export interface PaymentChoice {
  accepts: OrderDraft['merchant']['accepts'];
  offered: PaymentMethod[];
  /** Null when the restaurant offers none for this order. */
  method: PaymentMethod | null;
  /** Discounts or a gift balance leave nothing to pay. */
  isCovered: boolean;
  choose: (method: PaymentMethod) => void;
  refetch: () => void;
}

export function usePaymentChoice({ merchant, orderType, breakdown }: OrderDraft): PaymentChoice {
  const storefront = useStorefront();
  const paysOnHandover = useStore(checkoutStore, (state) => state.paysOnHandover);
  const query = useQuery(JSON.stringify(merchant.accepts), (client) => fetchAccepted(client, merchant));
  const accepts = query.data ?? merchant.accepts;
  const offered = offeredMethods(accepts, orderType);
  const isCovered = breakdown.subtotalCents > 0 && dueCents(breakdown) === 0;
  return {
    accepts,
    offered,
    isCovered,
    // Sent as a card order with no card, so that staff are not told to collect anything.
    method: isCovered ? 'card' : chooseMethod(offered, paysOnHandover),
    choose: (method) => checkoutStore(storefront).setState({ paysOnHandover: method !== 'card' }),
    refetch() {
      query.reload();
      void refreshMerchant(storefront);
    },
  };
}
