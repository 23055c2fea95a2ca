import { merchantNow } from '../../../domain/merchant';
import { reconcileChoice, withoutPastTimes } from '../../../domain/order/order-choice';
import { merchantStore } from '../menu/merchant-store';
import type { Storefront } from '../storefront';
import { fulfilmentStore, type Fulfilment } from './fulfilment-store';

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
  // A pause will end, and the choice must be there when it does.
  if (!merchant || merchant.isPaused) return;
  changeFulfilment(storefront, (choice) => reconcileChoice(choice, merchant.availability, merchantNow(merchant)));
}

/** It polls, since a timer set for the very instant runs late after the device has slept. */
export function watchForPastTimes(storefront: Storefront): () => void {
  const timer = setInterval(() => {
    const { merchant } = merchantStore(storefront).getState();
    changeFulfilment(storefront, (choice) => withoutPastTimes(choice, merchantNow(merchant)));
  }, PAST_TIME_CHECK_MS);
  return () => clearInterval(timer);
}

/** A scheduled time and a typed address belong to the order that was placed. A saved address stays, and is kept current. */
export function releaseChoices(storefront: Storefront): void {
  changeFulfilment(storefront, ({ orderType, destination, ...times }) => ({
    lapse: null,
    ...(orderType && times[orderType]?.kind === 'scheduled' && { [orderType]: null }),
    ...(orderType === 'delivery' && destination && !destination.source && { destination: null, earlier: destination }),
  }));
}
