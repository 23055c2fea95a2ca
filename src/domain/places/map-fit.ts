import type { Position } from './address';

/** How much of the square the places span, in percent. */
const SPAN = 70;

function extent(values: number[]): [middle: number, size: number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return [(low + high) / 2, high - low];
}

/** Gives each place an `x` and `y` from 0 to 100: north up, centred, and at one scale in both directions. */
export function fitToSquare<Place extends Position>(places: Place[]): (Place & { x: number; y: number })[] {
  const [midLat, height] = extent(places.map(({ lat }) => lat));
  const [midLon, degreesWide] = extent(places.map(({ lon }) => lon));
  // A degree of longitude shrinks toward the poles.
  const shrink = Math.cos((midLat * Math.PI) / 180);
  const scale = SPAN / Math.max(height, degreesWide * shrink, 1e-4);
  return places.map((place) => ({
    ...place,
    x: 50 + (place.lon - midLon) * shrink * scale,
    y: 50 - (place.lat - midLat) * scale,
  }));
}
