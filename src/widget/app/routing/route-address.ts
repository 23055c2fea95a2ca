import type { Config } from '../../state/config';
import { linkedRoute } from '../../state/shell/route-store';

/** Spelt out whole, as a `<base>` on the page would send a bare hash elsewhere. */
export function hashAddress(route: string): string {
  return new URL(`#${route}`, location.href).href;
}

/** The page's address while `route` shows. Only a step to another screen may displace the page's own hash. */
export function addressFor(config: Config, route: string, isStep: boolean): string {
  const { href } = location;
  if (config.routing !== 'hash') return linkedRoute(config) ? href.replace(/#.*/, '') : href;
  const isBare = !href.includes('#');
  return isStep || linkedRoute(config) || (isBare && route !== config.route) ? hashAddress(route) : href;
}
