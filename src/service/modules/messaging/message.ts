export type Channel = 'email' | 'phone';

/** Plain text. A text message leaves the subject out. */
export interface Message {
  channel: Channel;
  /** A normalised email address or phone number. */
  to: string;
  subject: string;
  text: string;
}

/** A message that has passed every check, with its sender. */
export interface Letter extends Message {
  senderName: string;
  /** The restaurant's own address, or empty. */
  replyTo: string;
}

export type Carrier = (letter: Letter) => Promise<void>;

/** The carrier said no for good, so another try would not help. */
export class Undeliverable extends Error {}

export const CARRIER_TIMEOUT_MS = 10_000;

/** Ten digits are a North American number. Any longer one starts with its country's code. */
export function internationalNumber(phone: string): string {
  return phone.length === 10 ? `+1${phone}` : `+${phone}`;
}
