import { drawerStore } from './drawer-store';
import { hashRoute, navigate, routeStore, shareableLocation, type RouteState } from './route-store';
import type { Storefront } from '../storefront';

/**
 * Keeps the route and the page's hash in step, until the returned function is called.
 * `knownAddress` is the page's address from before this code was fetched.
 */
export function followHash(storefront: Storefront, knownAddress: string): () => void {
  const store = routeStore(storefront);
  const firstRoute = (): string => storefront.config.getState().route;
  // Spelt out whole, as a `<base>` on the page would send a bare hash elsewhere.
  const addressOf = (route: string): string => new URL(`#${shareableLocation(route)}`, location.href).href;
  /** A foreign hash stands for no route, and neither does the bare `#` of a link that does nothing. */
  const shownRoute = (): string | null => hashRoute() ?? (location.href.includes('#') ? null : firstRoute());

  function write({ location: route, arrival }: RouteState): void {
    const address = addressOf(route);
    if (address === location.href || (route === shownRoute() && !hashRoute())) return;
    // Arriving by a link that holds secrets, the entry is overwritten so that they do not stay in the history.
    const isSameScreen = addressOf(shownRoute() ?? '') === address;
    if (arrival === 'push' && !isSameScreen) history.pushState(null, '', address);
    else if (shownRoute()) history.replaceState(history.state, '', address);
  }

  function read(): void {
    const route = shownRoute();
    if (!route || location.href === addressOf(store.getState().location) || route === store.getState().location) return;
    if (hashRoute()) drawerStore(storefront).setState({ isOpen: true });
    navigate(storefront, route);
  }

  if ((hashRoute() ?? '/') !== '/') drawerStore(storefront).setState({ isOpen: true });
  if (location.href !== knownAddress) read();
  write({ ...store.getState(), arrival: 'replace' });
  const stop = store.subscribe(write);
  addEventListener('hashchange', read);
  return () => {
    stop();
    removeEventListener('hashchange', read);
  };
}
