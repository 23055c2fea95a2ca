import type { OrderDraft } from '../../api/ordering/order-request';
import { sessionStore } from '../session/session-store';
import { navigate } from '../shell/route-store';
import type { Storefront } from '../storefront';
import { attemptStore } from './attempt-store';
import { tabCheckoutStore } from './checkout-store';
import { payingStore, type Outcome, type Submission } from './paying-store';
import { latestAttempt, placeOrder } from './place-order';
import { placedOrdersStore } from './placed-orders-store';
import { closeAttempt, recoverOrder } from './settle-order';

/** One sequence at a time. It runs on when the screen goes away. */
async function run(storefront: Storefront, sequence: () => Promise<Outcome>): Promise<void> {
  const store = payingStore(storefront);
  if (store.getState().isPaying) return;
  store.setState({ isPaying: true, outcome: null });
  const { token } = sessionStore(storefront).getState();
  const outcome = await sequence();
  // The answer has come after a logout, and must not be left for the next customer.
  if (token && token !== sessionStore(storefront).getState().token) {
    attemptStore(storefront).setState({ unpaid: null });
    placedOrdersStore(storefront).setState({ orders: [] });
  }
  if (outcome.kind === 'placed') navigate(storefront, `/complete/${encodeURIComponent(outcome.orderId)}`);
  store.setState({ isPaying: false, outcome });
}

export function pay(storefront: Storefront, submission: Submission): Promise<void> {
  const store = tabCheckoutStore(storefront);
  return run(storefront, async () => {
    store.setState({ wasPaying: true });
    const outcome = await placeOrder(storefront, submission);
    // Leaving the page fails the call in flight, and then nobody is there to read this outcome.
    store.setState({ wasPaying: outcome.kind === 'notPlaced' });
    return outcome;
  });
}

export function dismissOutcome(storefront: Storefront): void {
  payingStore(storefront).setState({ outcome: null });
}

/** On entering checkout, and on Check again: says how an interrupted payment ended. */
export async function resumePaying(storefront: Storefront, draft: OrderDraft): Promise<void> {
  const { requestId, sent } = latestAttempt(storefront);
  const { wasPaying } = tabCheckoutStore(storefront).getState();
  if (wasPaying) tabCheckoutStore(storefront).setState({ wasPaying: false });
  if (sent) await run(storefront, () => recoverOrder(storefront, draft, requestId, sent));
  else if (wasPaying) await run(storefront, async () => ({ kind: 'notPlaced' }));
  else dismissOutcome(storefront);
}

/** The customer has asked the restaurant about an order that the service cannot be asked about. */
export function resolveUnconfirmed(storefront: Storefront, answer: 'arrived' | 'lost'): void {
  const { sent } = latestAttempt(storefront);
  if (sent && answer === 'arrived') closeAttempt(storefront, sent);
  else attemptStore(storefront).setState({ requestId: '', sent: null });
  dismissOutcome(storefront);
}
