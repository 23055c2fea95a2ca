import type { Carrier, Channel } from './message';

/** The ways out of the service. */
export interface Post {
  carriers: Record<Channel, Carrier | null>;
  /** With no carrier set, both channels print instead. */
  isPrinted: boolean;
  /** The channels whose outbox is being emptied. */
  busy: Set<Channel>;
}
