import { fetchCustomer } from '../../api/customers/account';
import { payingStore } from '../checkout/paying-store';
import { settleUnpaid } from '../checkout/settle-unpaid';
import { followSavedAddress } from '../fulfilment/saved-address';
import { navigate, routeStore } from '../shell/route-store';
import type { Storefront } from '../storefront';
import { saveCustomer } from './customer';
import { sessionStore } from './session-store';

/** Reads the member again. A login that has ended is noticed by it. Never rejects. */
export async function refreshMember(storefront: Storefront): Promise<void> {
  const store = sessionStore(storefront);
  const before = store.getState();
  const customer = before.token ? await fetchCustomer(storefront.client).catch(() => null) : null;
  const isNews = customer && JSON.stringify(customer) !== JSON.stringify(before.customer);
  // A change that was saved meanwhile is newer than this reply.
  if (isNews && store.getState() === before) saveCustomer(storefront, customer);
}

/** Renews our copies of what may have changed elsewhere. If that fails, the checks before paying do it. */
export async function refreshCopies(storefront: Storefront): Promise<void> {
  const isAtCheckout = (): boolean => routeStore(storefront).getState().location.startsWith('/checkout');
  if (payingStore(storefront).getState().isPaying) return;
  if (isAtCheckout()) void refreshMember(storefront);
  followSavedAddress(storefront).catch(() => {});
  const paidId = await settleUnpaid(storefront).catch(() => null);
  if (paidId && isAtCheckout()) navigate(storefront, `/complete/${encodeURIComponent(paidId)}`, 'replace');
}
