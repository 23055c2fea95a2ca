import type { AddressTies, Destination } from '../../../domain/order/fulfilment';
import type { Address } from '../../../domain/places/address';
import { fetchAddresses, saveAddress, type SavedAddress } from '../../api/customers/saved-addresses';
import { sessionStore } from '../session/session-store';
import type { Storefront } from '../storefront';
import { addressProvider } from './address-provider';
import { changeFulfilment } from './fulfilment';
import { fulfilmentStore } from './fulfilment-store';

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

function versionOf({ place, floor, accessCode, contact }: SavedAddress): string {
  return JSON.stringify([place.text, floor, accessCode, contact.name, contact.phone]);
}

export function tiesTo(saved: SavedAddress, all: SavedAddress[]): AddressTies {
  const { name, phone } = saved.contact;
  return {
    source: { id: saved.id, version: versionOf(saved), defaultId: all.find((each) => each.isDefault)?.id ?? '' },
    recipient: name || phone ? { name, phone } : undefined,
  };
}

/** The saved address that a destination stands for now: null once it is deleted, undefined if it never was one. */
function successorOf({ source, address, floor }: Destination, all: SavedAddress[]): SavedAddress | null | undefined {
  if (!source) return all.find((each) => each.place.text === address && each.floor === floor);
  const usual = all.find((each) => each.isDefault);
  // A default that only took a deleted one's place was not chosen by anybody.
  const isDefaultChosenSince = all.some((each) => each.id === source.defaultId && !each.isDefault);
  return (isDefaultChosenSince && usual) || (all.find((each) => each.id === source.id) ?? usual ?? null);
}

async function restated(storefront: Storefront, chosen: Destination): Promise<Destination | null> {
  const all = await fetchAddresses(storefront.client);
  const saved = successorOf(chosen, all);
  if (!saved) return saved === null ? null : chosen;
  const ties = tiesTo(saved, all);
  // A floor or code that was typed for this order holds until the saved address itself changes.
  if (chosen.source?.id === saved.id && chosen.source.version === ties.source?.version) return { ...chosen, ...ties };
  const place = await locateSaved(storefront, saved);
  const hasTypedCode =
    chosen.source?.id === saved.id &&
    chosen.address === saved.place.text &&
    !saved.accessCode &&
    !chosen.source.version.includes(JSON.stringify(chosen.accessCode));
  return (
    place && {
      address: place.text,
      lat: place.lat,
      lon: place.lon,
      floor: saved.floor,
      accessCode: hasTypedCode ? chosen.accessCode : saved.accessCode,
      ...ties,
    }
  );
}

/** Follows an edit, a deletion or a new default, wherever it was made. Rejects when the addresses cannot be read. */
export async function followSavedAddress(storefront: Storefront): Promise<void> {
  const chosen = fulfilmentStore(storefront).getState().destination;
  if (!chosen || !sessionStore(storefront).getState().token) return;
  const destination = await restated(storefront, chosen);
  changeFulfilment(storefront, (latest) => {
    if (JSON.stringify(latest.destination) !== JSON.stringify(chosen)) return {};
    const isElsewhere = latest.orderType === 'delivery' && destination?.address !== chosen.address;
    return { destination, lapse: isElsewhere ? 'addressChanged' : latest.lapse };
  });
}
