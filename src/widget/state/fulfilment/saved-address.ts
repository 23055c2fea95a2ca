import type { Address } from '../../../domain/places/address';
import { saveAddress, type SavedAddress } from '../../api/customers/saved-addresses';
import type { Storefront } from '../storefront';
import { addressProvider } from './address-provider';

/** Null when it has no position. Some services send 0, 0 for that. */
export function knownPlace({ place }: SavedAddress): Address | null {
  const { lat, lon } = place;
  return lat && lon ? { ...place, lat, lon } : null;
}

/** A saved address with its position, looked up and saved again if the service had to forget it. */
export async function locateSaved(storefront: Storefront, saved: SavedAddress): Promise<Address | null> {
  const known = knownPlace(saved);
  if (known) return known;
  const place = await addressProvider(storefront).geocode(saved.place.text);
  // The order does not depend on this write: without it, the next one looks the address up again.
  if (place) saveAddress(storefront.client, { ...saved, place }, { quiet: true }).catch(() => {});
  return place;
}
