import { cartStore } from '../cart/cart-store';
import { fulfilmentStore } from './fulfilment-store';
import { merchantStore } from '../menu/merchant-store';
import { routeStore } from '../shell/route-store';
import type { Storefront } from '../storefront';

/** Has the quote looked at after anything that could change it. Pickup never downloads the code for that. */
export function keepDeliveryQuoted(storefront: Storefront): (() => void)[] {
  const fulfilment = fulfilmentStore(storefront);
  function check(): void {
    const { orderType, destination } = fulfilment.getState();
    if (orderType !== 'delivery' || !destination) return;
    import('./delivery').then(
      ({ refreshQuote }) => refreshQuote(storefront),
      () => fulfilment.setState({ orderType: null, lapse: 'unchecked' }),
    );
  }
  return [fulfilmentStore, merchantStore, cartStore, routeStore].map((store) => store(storefront).subscribe(check));
}
