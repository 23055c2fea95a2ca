import { useEffect, useEffectEvent } from 'react';
import type { Why } from '../../../domain/why';
import { useWhyText } from '../../blocks/async/use-why-text';
import { cartStore } from '../../state/cart/cart-store';
import { recheckCoupon, refreshMemberTerms } from '../../state/cart/offers';
import { useStore, useStorefront } from '../../state/context';
import { sessionStore } from '../../state/session/session-store';
import { showToast } from '../../state/shell/feedback-store';

/** A run of taps on a stepper makes one fetch and one message. Totals never wait for it. */
export const OFFER_DEBOUNCE_MS = 300;

/** Fetches the customer's offers at once, again when `key` changes, and after the cart has been changed. */
export function useOfferTerms(key?: unknown): void {
  const storefront = useStorefront();
  const token = useStore(sessionStore, (state) => state.token);
  const whyText = useWhyText();
  const tellDropped = useEffectEvent(
    (why: Why) => whyText(why) && showToast(storefront, { tone: 'info', text: whyText(why) }),
  );
  useEffect(() => {
    const refresh = (): void => void refreshMemberTerms(storefront);
    let timer: ReturnType<typeof setTimeout> | undefined;
    refresh();
    void recheckCoupon(storefront).then((why) => why && tellDropped(why));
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
