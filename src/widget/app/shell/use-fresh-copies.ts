import { useEffect } from 'react';
import { attemptStore } from '../../state/checkout/attempt-store';
import { useStore, useStorefront } from '../../state/context';
import { merchantStore } from '../../state/menu/merchant-store';
import { sessionStore } from '../../state/session/session-store';

/** On the screens that an order is made from, and on coming back to the tab. */
export function useFreshCopies(pattern: string): void {
  const storefront = useStorefront();
  const token = useStore(sessionStore, (state) => state.token);
  const hasMerchant = useStore(merchantStore, (state) => state.merchant !== null);

  useEffect(() => {
    if (!hasMerchant || (pattern !== '/' && pattern !== '/checkout')) return undefined;
    function refresh(): void {
      if (document.hidden || !(token || attemptStore(storefront).getState().unpaid)) return;
      import('../../state/session/refresh-customer')
        .then(({ refreshCopies }) => refreshCopies(storefront))
        .catch(() => {});
    }
    refresh();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [storefront, token, hasMerchant, pattern]);
}
