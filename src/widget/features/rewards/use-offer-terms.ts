import { useEffect } from 'react';
import { cartStore } from '../../state/cart/cart-store';
import { useStore, useStorefront } from '../../state/context';
import { recheckCoupon, refreshMemberTerms } from '../../state/cart/offers';
import { sessionStore } from '../../state/session/session-store';

/** A run of taps on a stepper makes one fetch and one message. Totals never wait for it. */
export const OFFER_DEBOUNCE_MS = 300;

/** Fetches the customer's offers at once, again when `key` changes, and after the cart has been changed. */
export function useOfferTerms(key?: unknown): void {
  const storefront = useStorefront();
  const token = useStore(sessionStore, (state) => state.token);
  useEffect(() => {
    const refresh = (): void => void refreshMemberTerms(storefront);
    let timer: ReturnType<typeof setTimeout> | undefined;
    refresh();
    void recheckCoupon(storefront);
    const stop = cartStore(storefront).subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(refresh, OFFER_DEBOUNCE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [storefront, token, key]);
}
