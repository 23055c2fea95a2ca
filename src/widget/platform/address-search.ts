import type { Position } from '../../domain/places/address';
import type { AddressProvider } from './address-provider';
import { createPeliasProvider } from './pelias-provider';

/** A blocked Maps script can hang for good. With another provider at hand, there is less reason to wait. */
const GOOGLE_TIMEOUT_MS = { alone: 10_000, withBackup: 4000 };

interface Sources {
  googleKey: string;
  peliasUrl: string;
  /** Addresses near here come first. */
  near: Position | null;
  /** For the integrator: why a provider failed. */
  onFailure: (message: string) => void;
}

/** Google where there is a key, and Pelias otherwise or once Google has failed. With neither, every call rejects. */
export function createAddressSearch({ googleKey, peliasUrl, near, onFailure }: Sources): AddressProvider {
  const pelias = peliasUrl ? createPeliasProvider(peliasUrl, near) : null;
  let google: AddressProvider | undefined;
  let usesGoogle = googleKey !== '';

  function askGoogle<T>(ask: (provider: AddressProvider) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, GOOGLE_TIMEOUT_MS[pelias ? 'withBackup' : 'alone'], new Error('No answer'));
      import('./google-provider')
        .then(({ createGoogleProvider }) => ask((google ??= createGoogleProvider(googleKey, near))))
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  async function run<T>(ask: (provider: AddressProvider) => Promise<T>, askPelias = ask): Promise<T> {
    if (usesGoogle) {
      try {
        return await askGoogle(ask);
      } catch (error) {
        onFailure(`Google address search failed (${String(error)}). Check google-maps-key and its APIs.`);
        if (!pelias) throw error;
        usesGoogle = false;
      }
    }
    try {
      if (!pelias) throw new Error('Neither it nor google-maps-key is set');
      return await askPelias(pelias);
    } catch (error) {
      onFailure(`Address search failed (${String(error)}). Check geocoder-url.`);
      throw error;
    }
  }

  return {
    async suggest(text) {
      const { items, credit } = await run((provider) => provider.suggest(text));
      if (credit?.kind !== 'google') return { items, credit };
      // Google can fail between the list and the pick.
      const guarded = items.map(({ title, detail, resolve }) => ({
        title,
        detail,
        resolve: () => run(resolve, (backup) => backup.geocode(`${title}, ${detail}`)),
      }));
      return { items: guarded, credit };
    },
    geocode: (text) => run((provider) => provider.geocode(text)),
    reverse: (position) => run((provider) => provider.reverse(position)),
  };
}

/** Asks the browser, which may ask the customer. Call it only on a click. */
export function currentPosition(): Promise<Position> {
  return new Promise((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve({ lat: coords.latitude, lon: coords.longitude }),
      reject,
      { timeout: 5000, maximumAge: 60_000 },
    ),
  );
}
