import { subtotalCents } from '../../../domain/menu/cart';
import { subtotalProblem } from '../../../domain/pricing/order-limits';
import { isAborted } from '../../api/client/api-error';
import { quoteDelivery, type QuoteRequest } from '../../api/ordering/delivery';
import { cartStore } from '../cart/cart-store';
import { checkoutStore } from '../checkout/checkout-store';
import { contactStore } from '../checkout/contact-store';
import { merchantStore } from '../menu/merchant-store';
import { routeStore } from '../shell/route-store';
import { perStorefront, type Storefront } from '../storefront';
import { deliveryQuoteStore, fulfilmentStore } from './fulfilment-store';

const NO_QUOTE = { fees: null, quoteId: '' };
/** Reaching checkout refreshes the merchant too, and a courier need not be asked twice for that. */
const FRESH_MS = 60_000;

/** The latest request, which the stored quote answers or soon will. */
const latest = perStorefront((): { request?: QuoteRequest; askedAt: number; isPending?: boolean } => ({ askedAt: 0 }));

/** Equal for two requests that get the same price. */
function keyOf({ merchant, destination, when, subtotalCents: cents }: QuoteRequest): string {
  return JSON.stringify([merchant.courier, destination.address, destination.lat, destination.lon, when, cents]);
}

/** Null unless there is a delivery to price. */
function currentRequest(storefront: Storefront): QuoteRequest | null {
  const { merchant } = merchantStore(storefront).getState();
  const { orderType, destination, delivery: when } = fulfilmentStore(storefront).getState();
  if (!merchant || !destination || orderType !== 'delivery') return null;
  const cents = subtotalCents(cartStore(storefront).getState().lines);
  const isAtCheckout = routeStore(storefront).getState().location.startsWith('/checkout');
  // A cart outside the limits cannot be ordered, and a courier's refusal of it would read as "out of range".
  const tellsValue = merchant.courier === 'thirdParty' && isAtCheckout && !subtotalProblem(cents, orderType, merchant);
  const contact = contactStore(storefront).getState();
  return { merchant, destination, when, contact, subtotalCents: tellsValue ? cents : 0 };
}

/** Checks an address that the customer has just given, and saves it if it is in range. Rejects when the call fails. */
export async function chooseDestination(
  storefront: Storefront,
  request: QuoteRequest,
  isWanted: () => boolean,
): Promise<boolean> {
  const quote = await quoteDelivery(storefront.client, request);
  if (!quote || !isWanted()) return false;
  Object.assign(latest(storefront), { request, askedAt: Date.now(), isPending: false });
  if (request.merchant.courier === 'thirdParty') {
    contactStore(storefront).setState(request.contact);
    checkoutStore(storefront).setState({ isContactTyped: true });
  }
  deliveryQuoteStore(storefront).setState(quote);
  fulfilmentStore(storefront).setState({ destination: request.destination });
  return true;
}

/**
 * Brings the quote in line with the address, time and subtotal. Each merchant refresh renews it too, which keeps a
 * courier's hold from running out. Delivery that cannot be priced stops being the order type. Never rejects.
 */
export async function refreshQuote(storefront: Storefront): Promise<void> {
  const request = currentRequest(storefront);
  if (!request) return;
  const [last, quotes] = [latest(storefront), deliveryQuoteStore(storefront)];
  const isCovered =
    last.request && keyOf(last.request) === keyOf(request) && (last.isPending || quotes.getState().fees);
  const isFresh = last.request?.merchant === request.merchant || Date.now() - last.askedAt < FRESH_MS;
  if (isCovered && isFresh) return;
  if (!isCovered) quotes.setState(NO_QUOTE);
  Object.assign(last, { request, askedAt: Date.now(), isPending: true });

  const outcome = await quoteDelivery(storefront.client, request, { quiet: true, parallel: true }).catch(
    (error: unknown) => (isAborted(error) ? 'aborted' : 'failed'),
  );
  if (last.request !== request) return;
  last.isPending = false;
  if (outcome === 'aborted' || !currentRequest(storefront)) return;
  if (outcome === 'failed') {
    if (quotes.getState().fees) return;
    fulfilmentStore(storefront).setState({ orderType: null, lapse: 'unchecked' });
  } else if (outcome) {
    quotes.setState(outcome);
  } else {
    quotes.setState(NO_QUOTE);
    fulfilmentStore(storefront).setState({ orderType: null, destination: null, lapse: 'outOfRange' });
  }
}
