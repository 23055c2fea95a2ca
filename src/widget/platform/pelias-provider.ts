import type { Address, Position } from '../../domain/places/address';
import { peliasAddresses, peliasUrl, type PeliasQuery, type PeliasReply } from '../../domain/places/pelias';
import type { AddressProvider } from './address-provider';

const TIMEOUT_MS = 8000;

export function createPeliasProvider(base: string, near: Position | null): AddressProvider {
  /** A bare GET: Pelias allows no custom headers, and it is not owed the customer's token. */
  async function ask(query: PeliasQuery): Promise<{ found: Address[]; url: string }> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(peliasUrl(base, query), { credentials: 'omit', signal });
    if (!response.ok) throw new Error(`The geocoder answered HTTP ${response.status}`);
    const reply = (await response.json()) as PeliasReply;
    return { found: peliasAddresses(reply), url: reply.geocoding?.attribution ?? '' };
  }

  return {
    async suggest(text) {
      const completed = await ask({ call: 'autocomplete', text, near });
      // Only a full search works out a house number that lies between two known ones.
      const { found, url } = completed.found.length > 0 ? completed : await ask({ call: 'search', text, near });
      const distinct = new Map(found.map((address) => [address.text, address]));
      return {
        items: [...distinct.values()].map((address) => ({
          title: address.street,
          detail: address.text.slice(address.street.length + 2),
          resolve: async () => address,
        })),
        credit: /^https?:\/\//.test(url) ? { kind: 'link', url } : null,
      };
    },
    geocode: async (text) => (await ask({ call: 'search', text, near })).found[0] ?? null,
    reverse: async (point) => (await ask({ call: 'reverse', point })).found[0] ?? null,
  };
}
