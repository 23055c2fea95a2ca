import type { Address, Position } from '../../domain/places/address';

export interface Suggestion {
  /** The street, and the town under it. */
  title: string;
  detail: string;
  /** Null when it turns out to have no house number. */
  resolve: () => Promise<Address | null>;
}

export interface Suggestions {
  items: Suggestion[];
  /** What must be shown with the list: Google's name, or a link to a Pelias server's data sources. */
  credit: { kind: 'google' } | { kind: 'link'; url: string } | null;
}

/** A map service, for US street addresses only. Null or an empty list is "not found"; a failure rejects. */
export interface AddressProvider {
  suggest: (text: string) => Promise<Suggestions>;
  geocode: (text: string) => Promise<Address | null>;
  reverse: (position: Position) => Promise<Address | null>;
}
