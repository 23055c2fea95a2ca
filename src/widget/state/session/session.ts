import { contactStore, NO_CONTACT } from '../checkout/contact-store';
import { closeDialog } from '../shell/dialog-store';
import { extrasStore, NO_EXTRAS } from '../cart/extras-store';
import { showToast } from '../shell/feedback-store';
import { sessionStore } from './session-store';
import type { Storefront } from '../storefront';
import { forgetFulfilment } from '../fulfilment/fulfilment';

/** The cart stays; the customer's address, contact, offers and orders do not. */
function forgetCustomer(storefront: Storefront): void {
  extrasStore(storefront).setState(NO_EXTRAS);
  contactStore(storefront).setState(NO_CONTACT);
  forgetFulfilment(storefront);
  closeDialog(storefront);
  // An order's token would show its address. They go by name, as their store is not in the first download.
  const { storage } = storefront;
  storage.slot('local', 'orders').write(undefined);
  storage.sync();
}

/** A login may also end, or give way to another, in another tab. */
export function watchSession(storefront: Storefront): void {
  sessionStore(storefront).subscribe(({ token }, before) => {
    if (before.token && token !== before.token) forgetCustomer(storefront);
  });
}

export function logOut(storefront: Storefront): void {
  sessionStore(storefront).setState({ token: '' }, true);
}

/** The service no longer knows our token. The element resets in place: the host page is never reloaded. */
export function expireLogin(storefront: Storefront): void {
  if (!sessionStore(storefront).getState().token) return;
  logOut(storefront);
  showToast(storefront, { tone: 'info', code: 'loginExpired' });
}
