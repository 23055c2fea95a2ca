import type { Availability } from '../merchant';

/** `at` is epoch ms. */
export type When = { kind: 'asap' } | { kind: 'scheduled'; at: number };

export interface Destination {
  address: string;
  lat: number;
  lon: number;
  floor: string;
  /** The code for a gate or a building's door. */
  accessCode: string;
}

/** The instant that an order asks for. */
export function takeTime(when: When, { addsAsapMinutes, asapMinutes }: Availability, now: number): number {
  if (when.kind === 'scheduled') return when.at;
  return addsAsapMinutes ? now + asapMinutes * 60_000 : now;
}
