import { importLibrary, setOptions } from '@googlemaps/js-api-loader';
import { addressLine, type Address, type Position } from '../../domain/places/address';
import type { AddressProvider, Suggestion } from './address-provider';

const BIAS_METERS = 20_000;

interface Component {
  types: string[];
  shortText: string | null;
  longText: string | null;
}

function toAddress(components: Component[] = [], location?: google.maps.LatLng | null): Address | null {
  const part = (type: string, form: 'shortText' | 'longText' = 'longText'): string =>
    components.find(({ types }) => types.includes(type))?.[form] ?? '';
  if (!location || !part('street_number') || part('country', 'shortText') !== 'US') return null;
  const parts = {
    street: `${part('street_number')} ${part('route')}${part('subpremise') && ` #${part('subpremise')}`}`,
    city: part('locality') || part('sublocality') || part('administrative_area_level_3'),
    state: part('administrative_area_level_1', 'shortText'),
    zip: part('postal_code'),
  };
  return { ...parts, text: addressLine(parts), lat: location.lat(), lon: location.lng(), provider: 'google' };
}

async function lookUp(request: google.maps.GeocoderRequest): Promise<Address | null> {
  const { Geocoder } = await importLibrary('geocoding');
  const { results } = await new Geocoder().geocode(request).catch((error: { code?: string }) => {
    if (error.code === 'ZERO_RESULTS') return { results: [] };
    throw error;
  });
  const found = results
    .filter((result) => !result.partial_match)
    .map(({ address_components: parts, geometry }) =>
      toAddress(
        parts.map((part) => ({ types: part.types, shortText: part.short_name, longText: part.long_name })),
        geometry.location,
      ),
    );
  return found.find(Boolean) ?? null;
}

/** Places (New) for suggestions, and the Geocoding API for the rest. A page that has Maps already keeps its own key. */
export function createGoogleProvider(key: string, near: Position | null): AddressProvider {
  setOptions({ key, v: 'weekly', region: 'US', language: 'en' });
  let sessionToken: google.maps.places.AutocompleteSessionToken | undefined;

  function toSuggestion(prediction: google.maps.places.PlacePrediction): Suggestion {
    return {
      title: (prediction.mainText ?? prediction.text).text,
      detail: prediction.secondaryText?.text ?? '',
      async resolve() {
        // Fetching a place ends the search that Google bills as one.
        sessionToken = undefined;
        const { place } = await prediction.toPlace().fetchFields({ fields: ['addressComponents', 'location'] });
        return toAddress(place.addressComponents, place.location);
      },
    };
  }

  return {
    async suggest(input) {
      const { AutocompleteSessionToken, AutocompleteSuggestion } = await importLibrary('places');
      sessionToken ??= new AutocompleteSessionToken();
      const { suggestions } = await AutocompleteSuggestion.fetchAutocompleteSuggestions({
        input,
        sessionToken,
        includedRegionCodes: ['us'],
        includedPrimaryTypes: ['street_address', 'premise', 'subpremise'],
        ...(near && { locationBias: { center: { lat: near.lat, lng: near.lon }, radius: BIAS_METERS } }),
      });
      return {
        items: suggestions.flatMap(({ placePrediction }) => (placePrediction ? toSuggestion(placePrediction) : [])),
        credit: { kind: 'google' },
      };
    },
    geocode: (address) =>
      lookUp({
        address,
        componentRestrictions: { country: 'US' },
        ...(near && {
          bounds: { south: near.lat - 0.2, north: near.lat + 0.2, west: near.lon - 0.2, east: near.lon + 0.2 },
        }),
      }),
    reverse: ({ lat, lon }) => lookUp({ location: { lat, lng: lon } }),
  };
}
