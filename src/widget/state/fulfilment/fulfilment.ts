import { reconcileChoice, withoutPastTimes } from '../../../domain/order/order-choice';
import { deliveryQuoteStore, fulfilmentStore, type Fulfilment } from './fulfilment-store';
import { merchantStore } from '../menu/merchant-store';
import type { Storefront } from '../storefront';

const PAST_TIME_CHECK_MS = 10_000;

/** Starts from what another tab may just have saved, and writes only a real change, so that tabs never fight. */
export function changeFulfilment(
  storefront: Storefront,
  update: (current: Fulfilment) => Partial<Fulfilment>,
): boolean {
  const store = fulfilmentStore(storefront);
  storefront.storage.sync();
  const current = store.getState();
  const next = { ...current, ...update(current) };
  const differs = JSON.stringify(next) !== JSON.stringify(current);
  if (differs) store.setState(next);
  return differs;
}

/** Runs on each merchant save, so that the choice is always one that the restaurant can serve. */
export function reconcileFulfilment(storefront: Storefront): void {
  const { merchant } = merchantStore(storefront).getState();
  if (merchant) changeFulfilment(storefront, (choice) => reconcileChoice(choice, merchant.availability, Date.now()));
}

/** It polls, since a timer set for the very instant runs late after the device has slept. */
export function watchForPastTimes(storefront: Storefront): () => void {
  const check = (): boolean => changeFulfilment(storefront, (choice) => withoutPastTimes(choice, Date.now()));
  const timer = setInterval(check, PAST_TIME_CHECK_MS);
  return () => clearInterval(timer);
}

/** A scheduled time belongs to the order that was placed for it, and the next order starts without one. */
export function releaseTime(storefront: Storefront): void {
  changeFulfilment(storefront, ({ orderType, ...times }) =>
    orderType && times[orderType]?.kind === 'scheduled' ? { [orderType]: null, lapse: null } : { lapse: null },
  );
}

export function forgetFulfilment(storefront: Storefront): void {
  changeFulfilment(storefront, ({ orderType, destination, lapse }) => ({
    orderType: null,
    delivery: null,
    destination: null,
    lapse: orderType === 'delivery' && destination ? 'loggedOut' : lapse,
  }));
  deliveryQuoteStore(storefront).setState({ fees: null, quoteId: '' });
  reconcileFulfilment(storefront);
}
