import type { PaymentMethod } from '../../../domain/order/order';
import { formatCents } from '../../../domain/pricing/money';
import { exceedsInStoreLimit, subtotalProblem } from '../../../domain/pricing/order-limits';
import { readTip } from '../../../domain/pricing/tip';
import type { OrderDraft } from '../../api/ordering/order-request';
import { useText } from '../../i18n/use-text';
import { extrasStore } from '../../state/cart/extras-store';
import { useMemberTerms } from '../../state/cart/member-terms-store';
import { payingStore } from '../../state/checkout/paying-store';
import { useStore } from '../../state/context';
import { deliveryQuoteStore } from '../../state/fulfilment/fulfilment-store';
import checkoutText from '../../i18n/en/checkout.json';

/** Why this order cannot be sent, whatever is typed into the forms. Null when it can. */
export function useObstacle(draft: OrderDraft, method: PaymentMethod | null): string | null {
  const t = useText(checkoutText);
  const fees = useStore(deliveryQuoteStore, (state) => state.fees);
  const isUnconfirmed = useStore(payingStore, (state) => state.outcome?.kind === 'unconfirmed');
  const { typedCode = '', typedTip = '', tip } = useStore(extrasStore, (state) => state);
  const hasTerms = useMemberTerms() !== null;
  const { merchant, orderType, breakdown } = draft;
  const limit = subtotalProblem(breakdown.subtotalCents, orderType, merchant, fees);

  if (isUnconfirmed) return t('obstacle.unconfirmed');
  if (draft.cart.some((line) => line.invalid)) return t('obstacle.unavailable');
  if (merchant.isPaused) return t('obstacle.paused');
  if (typedCode.trim()) return t('obstacle.coupon');
  if (tip?.kind === 'fixed' && readTip(typedTip) === null) return t('obstacle.tip');
  if (!orderType) return t('obstacle.type');
  if (!draft.when) return t('obstacle.time');
  if (orderType === 'delivery' && !(draft.destination && fees)) return t('obstacle.address');
  if (limit?.code === 'belowMinimum') return t('obstacle.minimum', { amount: formatCents(limit.missingCents) });
  if (limit) return t('obstacle.maximum', { amount: formatCents(limit.maxCents) });
  if (!hasTerms) return t('obstacle.offers');
  if (!method) return t('obstacle.method');
  if (method === 'inStore' && exceedsInStoreLimit(breakdown.totalCents, merchant.limits)) {
    return t('obstacle.ceiling', { amount: formatCents(merchant.limits.inStoreMaxTotalCents) });
  }
  return null;
}
