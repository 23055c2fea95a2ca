import { clearInvalidFlags, flagInvalid } from '../../../domain/menu/cart';
import type { When } from '../../../domain/order/fulfilment';
import type { OrderType } from '../../../domain/order/order';
import type { Why } from '../../../domain/why';
import { checkOrder } from '../../api/ordering/order-check';
import { changeCart } from '../cart/cart';
import { cartStore } from '../cart/cart-store';
import { currentDraft } from '../cart/order-draft';
import { refreshMerchant } from '../menu/merchant';
import { openDialog } from '../shell/dialog-store';
import { showToast } from '../shell/feedback-store';
import type { Storefront } from '../storefront';
import { changeFulfilment } from './fulfilment';
import { fulfilmentStore } from './fulfilment-store';

/** Flags the lines that the restaurant does not serve at the chosen time. */
export async function flagUnserved(storefront: Storefront): Promise<void> {
  const draft = currentDraft(storefront);
  if (!draft) return;
  const check = await checkOrder(storefront.client, draft, { quiet: true, parallel: true });
  const latest = currentDraft(storefront);
  const isCurrent = latest?.orderType === draft.orderType && JSON.stringify(latest.when) === JSON.stringify(draft.when);
  if (!isCurrent || check.outcome !== 'unavailable') return;
  changeCart(storefront, (cart) => flagInvalid(cart, check.gone));
  const isType = check.gone.some(({ fault }) => fault?.reason === 'pickupOnly' || fault?.reason === 'deliveryOnly');
  showToast(storefront, { tone: 'info', code: isType ? 'otherType' : 'unserved' });
}

/** The customer's own choice. Every dish gets a new chance, and the service says which it cannot make then. */
export function chooseFulfilment(storefront: Storefront, orderType: OrderType, when: When): void {
  const isNew = changeFulfilment(storefront, () => ({ orderType, [orderType]: when, lapse: null }));
  if (!isNew || cartStore(storefront).getState().lines.length === 0) return;
  changeCart(storefront, clearInvalidFlags);
  // If this fails, the check before paying still finds them.
  flagUnserved(storefront).catch(() => {});
}

export function dismissLapse(storefront: Storefront): void {
  changeFulfilment(storefront, () => ({ lapse: null }));
}

/** The prompt waits for the merchant, which alone tells a pause from being closed where a service gives no reason. */
export async function explainRefusedTime(storefront: Storefront, why: Why): Promise<void> {
  const { orderType } = fulfilmentStore(storefront).getState();
  await refreshMerchant(storefront);
  openDialog(storefront, { kind: 'closedAtTime', why, orderType });
}
