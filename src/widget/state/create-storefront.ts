import { createClient, type ClientHooks } from '../api/client/client';
import { storageScope, type EarlyReplies, type Identity } from '../api/client/first-requests';
import { createStorage } from '../platform/storage';
import { feedbackStore, showToast } from './shell/feedback-store';
import { expireLogin, watchSession } from './session/session';
import { merchantStore } from './menu/merchant-store';
import { sessionStore } from './session/session-store';
import { cachedMenuStore } from './menu/cached-menu-store';
import type { Storefront } from './storefront';

export function createStorefront(
  host: Pick<Storefront, 'element' | 'config' | 'emit'>,
  identity: Identity,
  earlyReplies?: EarlyReplies,
): Storefront {
  const hooks: ClientHooks = {
    token: () => sessionStore(storefront).getState().token,
    merchantId: () => identity.merchantId || (merchantStore(storefront).getState().merchant?.id ?? ''),
    headerNames: () => host.config.getState().headerNames,
    onBusy: (change) => feedbackStore(storefront).setState(({ busyCount }) => ({ busyCount: busyCount + change })),
    onLoginExpired: () => expireLogin(storefront),
    onServiceNotice: (text, reason) =>
      showToast(storefront, reason === 'noMerchant' ? { tone: 'error', code: reason } : { tone: 'error', text }),
  };
  const storefront: Storefront = {
    ...host,
    client: createClient(identity, hooks, earlyReplies),
    storage: createStorage(identity.apiBase, storageScope(identity)),
  };
  watchSession(storefront);
  // Read before React's first render, which then has dishes to draw.
  cachedMenuStore(storefront);
  return storefront;
}
