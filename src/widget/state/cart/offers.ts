import type { Coupon } from '../../../domain/pricing/offers';
import { hasProgram } from '../../../domain/pricing/programs';
import type { Why } from '../../../domain/why';
import { isAborted, isRefusal } from '../../api/client/api-error';
import {
  fetchCoupon,
  fetchFirstOrder,
  fetchGiftBalance,
  fetchPointsTerms,
  isRateLimit,
} from '../../api/loyalty/offers';
import { attemptStore } from '../checkout/attempt-store';
import { merchantStore } from '../menu/merchant-store';
import { sessionStore } from '../session/session-store';
import { perStorefront, type Storefront } from '../storefront';
import { extrasStore } from './extras-store';
import { memberTermsStore, NO_TERMS, termsFor } from './member-terms-store';

const rounds = perStorefront(() => ({ latest: 0 }));

/** A declined card leaves an order that holds the customer's offers. Paying again frees them, so they stay on show. */
function unpaidOrderId(storefront: Storefront): string | undefined {
  return attemptStore(storefront).getState().unpaid?.orderId;
}

/** Fetches what the logged-in customer may use. A term that gets no answer keeps its last value. */
export async function refreshMemberTerms(storefront: Storefront): Promise<void> {
  const { client } = storefront;
  const { token } = sessionStore(storefront).getState();
  if (!token) return;
  const { settings } = merchantStore(storefront).getState();
  const store = memberTermsStore(storefront);
  const before = termsFor(token, store.getState()) ?? NO_TERMS;
  const round = ++rounds(storefront).latest;
  let hasFailed = false;

  async function read<Name extends 'firstOrder' | 'points' | 'giftBalanceCents'>(
    name: Name,
    isRun: boolean,
    fetchTerm: (...given: Parameters<typeof fetchFirstOrder>) => Promise<(typeof before)[Name]>,
  ): Promise<(typeof before)[Name]> {
    if (!isRun) return NO_TERMS[name];
    return fetchTerm(client, unpaidOrderId(storefront)).catch((error: unknown) => {
      hasFailed ||= !isRefusal(error) && !isAborted(error);
      return before[name];
    });
  }

  const [firstOrder, points, giftBalanceCents] = await Promise.all([
    read('firstOrder', hasProgram(settings, 'firstOrder'), fetchFirstOrder),
    read('points', hasProgram(settings, 'points'), fetchPointsTerms),
    read('giftBalanceCents', hasProgram(settings, 'giftCards'), fetchGiftBalance),
  ]);
  if (round === rounds(storefront).latest) store.setState({ token, firstOrder, points, giftBalanceCents, hasFailed });
}

/** Null when the service knows no such code and gives no reason. */
export function lookUpCoupon(storefront: Storefront, code: string): Promise<Coupon | null> {
  const merchantId = merchantStore(storefront).getState().merchant?.id ?? '';
  return fetchCoupon(storefront.client, code, merchantId, unpaidOrderId(storefront));
}

export function setCoupon(storefront: Storefront, coupon: Coupon | null): void {
  extrasStore(storefront).setState({ coupon });
}

/** A saved coupon may have changed or run out since. One that is refused is dropped, and the refusal returned. */
export async function recheckCoupon(storefront: Storefront): Promise<Why | undefined> {
  const store = extrasStore(storefront);
  const { coupon } = store.getState();
  // An order that is still unanswered may be what holds it.
  if (!coupon?.code || attemptStore(storefront).getState().sent) return undefined;
  try {
    const latest = await lookUpCoupon(storefront, coupon.code);
    if (store.getState().coupon === coupon) setCoupon(storefront, latest);
  } catch (error) {
    if (!isRefusal(error) || isRateLimit(error) || store.getState().coupon !== coupon) return undefined;
    setCoupon(storefront, null);
    return error.reply;
  }
  return undefined;
}
