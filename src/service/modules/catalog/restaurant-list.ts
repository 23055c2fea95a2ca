import { hostName } from '../../platform/text/host-name';
import type { Restaurant } from './restaurant';

export interface Restaurants {
  all: () => readonly Restaurant[];
  byId: (id: string) => Restaurant | undefined;
  /** Case, a port and a leading `www.` do not matter. */
  byDomain: (host: string) => Restaurant | undefined;
  /** Whose pages a host name shows: by its domain, or under any name where the service has one restaurant. */
  shownAt: (host: string) => Restaurant | undefined;
}

export function domainKey(host: string): string | undefined {
  return hostName(host)?.replace(/^www\./, '');
}

/**
 * Looks restaurants up in whatever `all` gives at that moment. `isAlone` is false where several were meant to be
 * served, even if one is left: the others' customers must not be shown its menu.
 */
export function restaurantsOf(all: () => readonly Restaurant[], isAlone: boolean): Restaurants {
  const byDomain = (host: string): Restaurant | undefined => {
    const key = domainKey(host);
    return all().find(({ domains }) => domains.some((domain) => domainKey(domain) === key));
  };
  return {
    all,
    byId: (id) => all().find((restaurant) => restaurant.id === id),
    byDomain,
    shownAt: (host) => (isAlone ? all()[0] : byDomain(host)),
  };
}
