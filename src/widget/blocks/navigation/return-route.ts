import { isRouteLocation, navigate, routeStore } from '../../state/shell/route-store';
import type { Storefront } from '../../state/storefront';

/** Goes to a page that brings the customer back here when they are done. */
export function leaveFor(storefront: Storefront, route: string): void {
  navigate(storefront, `${route}?return=${encodeURIComponent(routeStore(storefront).getState().location)}`);
}

/** Where `leaveFor` came from. Null for anything but a route of ours. */
export function returnRoute(query: URLSearchParams): string | null {
  const route = query.get('return');
  return isRouteLocation(route) ? route : null;
}
