import type { Attempt } from '../checkout/attempt-store';
import { resetsAtLogout } from '../define-store';
import { reconcileFulfilment } from '../fulfilment/fulfilment';
import { fulfilmentStore } from '../fulfilment/fulfilment-store';
import { showToast } from '../shell/feedback-store';
import type { Storefront } from '../storefront';
import { sessionStore } from './session-store';

/** All else that is stored is taken to be the customer's, so that a new store cannot be forgotten. */
const LASTING = {
  local: ['cart', 'language', 'menu'],
  session: ['route', 'source', 'milestones', 'promoted', 'redirected'],
};

/** A login may also end, or give way to another, in another tab. That tab clears what the tabs share. */
export function watchSession(storefront: Storefront): void {
  sessionStore(storefront).subscribe(({ token }, before) => {
    if (!before.token || token === before.token) return;
    resetsAtLogout(storefront).forEach((reset) => reset());
    const { storage } = storefront;
    storage.forget('session', LASTING.session);
    // A tab that still runs release 0.1.0 leaves an empty session behind, and with it some of the rest.
    if (!token && storage.slot('local', 'session').read()) storage.forget('local', LASTING.local);
  });
}

/** Only the cart's lines remain, and the stores that are named. */
export function logOut(storefront: Storefront, alsoKept: string[] = []): void {
  if (!sessionStore(storefront).getState().token) return;
  const { orderType, destination } = fulfilmentStore(storefront).getState();
  storefront.storage.forget('local', [...LASTING.local, ...alsoKept]);
  if (orderType === 'delivery' && destination) fulfilmentStore(storefront).setState({ lapse: 'loggedOut' });
  reconcileFulfilment(storefront);
}

/** The service no longer knows our token. The element resets in place: the host page is never reloaded. */
export function expireLogin(storefront: Storefront): void {
  if (!sessionStore(storefront).getState().token) return;
  const attempt = storefront.storage.slot('local', 'attempt').read() as Partial<Attempt> | null | undefined;
  // The same person is still here, and only that request's id keeps an unanswered order from being made twice.
  logOut(storefront, attempt?.sent ? ['attempt'] : []);
  showToast(storefront, { tone: 'info', code: 'loginExpired' });
}
