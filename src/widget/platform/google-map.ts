import { importLibrary, setOptions } from '@googlemaps/js-api-loader';
import type { Position } from '../../domain/places/address';

export interface Pin extends Position {
  label: string;
}

export interface PinMap {
  show: (pins: Pin[]) => void;
}

/** Google's script stays out of use for the rest of the page's life once it has rejected a key. */
let isKeyRejected = false;

/**
 * A rejected key still gives a map, which Google then replaces with an error panel. Its other signal,
 * `gm_authFailure`, is a single global that belongs to the host page.
 */
function watchForRejection(element: HTMLElement, onRejected: () => void): void {
  const observer = new MutationObserver(() => {
    if (!element.querySelector('.gm-err-container')) return;
    observer.disconnect();
    isKeyRejected = true;
    onRejected();
  });
  observer.observe(element, { childList: true, subtree: true });
}

/** Pins go on the data layer, because Google's newer markers need a map id from the owner's cloud project. */
export async function createPinMap(key: string, element: HTMLElement, onRejected: () => void): Promise<PinMap> {
  if (isKeyRejected) throw new Error('Google has rejected the key');
  setOptions({ key, v: 'weekly', region: 'US', language: 'en' });
  const [{ Map }, { LatLngBounds }] = await Promise.all([importLibrary('maps'), importLibrary('core')]);
  watchForRejection(element, onRejected);
  const map = new Map(element, { disableDefaultUI: true, zoomControl: true, maxZoom: 17 });
  map.data.setStyle((feature) => ({ label: { text: String(feature.getId()), fontWeight: '700' } }));
  let shownCount = 0;
  return {
    show(pins) {
      const bounds = new LatLngBounds();
      map.data.forEach((feature) => map.data.remove(feature));
      for (const { lat, lon: lng, label } of pins) {
        map.data.add({ id: label, geometry: { lat, lng } });
        bounds.extend({ lat, lng });
      }
      // A driver who only moves does not undo the customer's own panning.
      if (pins.length !== shownCount) map.fitBounds(bounds, 48);
      shownCount = pins.length;
    },
  };
}
