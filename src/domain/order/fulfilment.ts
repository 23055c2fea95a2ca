import type { Availability } from '../merchant';

/** `at` is epoch ms. */
export type When = { kind: 'asap' } | { kind: 'scheduled'; at: number };

/** Who takes a delivery, where a saved address names somebody. */
export interface Recipient {
  name: string;
  phone: string;
}

export interface Destination {
  address: string;
  lat: number;
  lon: number;
  floor: string;
  /** The code for a gate or a building's door. */
  accessCode: string;
  recipient?: Recipient;
  /** The saved address that it was taken from: its id, a digest of it then, and the id of the default then. */
  source?: { id: string; version: string; defaultId: string };
}

/** The instant that an order asks for. */
export function takeTime(when: When, { addsAsapMinutes, asapMinutes }: Availability, now: number): number {
  if (when.kind === 'scheduled') return when.at;
  return addsAsapMinutes ? now + asapMinutes * 60_000 : now;
}

/** Whether a driver would be told the same. */
export function isSameDoor(a: Destination | null, b: Destination | null): boolean {
  const told = (each: Destination | null): string =>
    JSON.stringify([each?.address, each?.floor, each?.accessCode, each?.recipient]);
  return told(a) === told(b);
}

/** What ties a destination to one of the saved addresses. */
export type AddressTies = Pick<Destination, 'source' | 'recipient'>;
