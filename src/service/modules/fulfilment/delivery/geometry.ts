import type { Position } from '../../../../domain/places/address';

const EARTH_RADIUS_METERS = 6_371_009;
const RADIANS = Math.PI / 180;

/** In a straight line over the ground. */
export function metersBetween(a: Position, b: Position): number {
  const halfChord = (degrees: number): number => Math.sin((degrees * RADIANS) / 2) ** 2;
  const arc =
    halfChord(b.lat - a.lat) + Math.cos(a.lat * RADIANS) * Math.cos(b.lat * RADIANS) * halfChord(b.lon - a.lon);
  return 2 * EARTH_RADIUS_METERS * Math.asin(Math.min(1, Math.sqrt(arc)));
}

export function nearestFirst<Place extends Position>(places: readonly Place[], point: Position | null): Place[] {
  if (!point) return [...places];
  const measured = places.map((place) => ({ place, meters: metersBetween(place, point) }));
  return measured.sort((a, b) => a.meters - b.meters).map(({ place }) => place);
}

/** A point is inside when a ray due east of it crosses an odd number of sides. A town is small enough to be flat. */
export function isInPolygon({ lat, lon }: Position, corners: readonly Position[]): boolean {
  const crossings = corners.filter((from, index) => {
    const to = corners.at(index - 1) ?? from;
    if (from.lat > lat === to.lat > lat) return false;
    return lon < from.lon + ((lat - from.lat) / (to.lat - from.lat)) * (to.lon - from.lon);
  });
  return crossings.length % 2 === 1;
}
