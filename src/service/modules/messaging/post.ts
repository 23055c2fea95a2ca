import type { Context } from '../../context';
import type { Carrier, Channel, Letter } from './message';
import { smtpCarrier } from '../../adapters/smtp/smtp-carrier';
import { twilioCarrier } from '../../adapters/twilio/twilio-carrier';

/** The ways out of the service. */
export interface Post {
  carriers: Record<Channel, Carrier | null>;
  /** With no carrier set, both channels print instead. */
  isPrinted: boolean;
  /** The channels whose outbox is being emptied. */
  busy: Set<Channel>;
}

function printed({ channel, to, subject, text }: Letter): string {
  return channel === 'email' ? `--- Mail to ${to}: ${subject}\n${text}\n---` : `--- Text to ${to}\n${text}\n---`;
}

export function createPost(env: Context['env'], print: (text: string) => void): Post {
  const [email, phone] = [smtpCarrier(env), twilioCarrier(env)];
  const isPrinted = !email && !phone;
  const terminal: Carrier = async (letter) => print(printed(letter));
  return { carriers: isPrinted ? { email: terminal, phone: terminal } : { email, phone }, isPrinted, busy: new Set() };
}
