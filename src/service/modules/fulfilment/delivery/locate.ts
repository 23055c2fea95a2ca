import { splitUnit, type Position } from '../../../../domain/address';
import { peliasAddresses, peliasUrl, type PeliasReply } from '../../../../domain/pelias';
import type { CallContext } from '../../../context';
import { AddressBook, addressBookOf } from '../geocoder/address-book';
import { splitHouseNumber, type KnownAddress } from '../../catalog/known-address';
import { metersBetween, nearestFirst } from './geometry';

/** Maps differ on where a building is. Within this, the point that the customer was quoted for stands. */
const SAME_BUILDING_METERS = 100;
const GEOCODER_TIMEOUT_MS = 3000;

export interface Located {
  position: Position;
  /** False when no map of ours knows the address, so the point is the customer's word. */
  isConfirmed: boolean;
}

/** A server's best guess may be another street, so its results are matched as strictly as a file's rows. */
async function askGeocoder({ restaurant, log }: CallContext, text: string): Promise<KnownAddress[]> {
  if (!restaurant.geocoderUrl) return [];
  const query = { call: 'search', text: splitUnit(text).building, near: restaurant.position } as const;
  try {
    const signal = AbortSignal.timeout(GEOCODER_TIMEOUT_MS);
    const response = await fetch(peliasUrl(restaurant.geocoderUrl, query), { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const found = peliasAddresses((await response.json()) as PeliasReply);
    return new AddressBook(found.map((each) => ({ ...each, ...splitHouseNumber(each.street) }))).search(text);
  } catch (error) {
    log.error('The geocoder did not answer, so an address went unchecked', error);
    return [];
  }
}

/** The point to price an address at, so that a false one cannot buy a cheaper zone. Null when there is none. */
export async function locate(context: CallContext, address: string, claimed: Position | null): Promise<Located | null> {
  if (!address) return null;
  const listed = addressBookOf(context, context.restaurant).search(address);
  const matches = listed.length > 0 ? listed : await askGeocoder(context, address);
  const [known] = nearestFirst(matches, claimed ?? context.restaurant.position);
  if (!known) return claimed && { position: claimed, isConfirmed: false };
  const agrees = claimed !== null && metersBetween(claimed, known) <= SAME_BUILDING_METERS;
  return { position: agrees ? claimed : { lat: known.lat, lon: known.lon }, isConfirmed: true };
}
