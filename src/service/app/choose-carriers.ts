import { smtpCarrier } from '../adapters/smtp/smtp-carrier';
import { twilioCarrier } from '../adapters/twilio/twilio-carrier';
import type { Context } from '../context';
import type { Carrier, Letter } from '../modules/messaging/message';
import type { Post } from '../modules/messaging/post';

function printed({ channel, to, subject, text }: Letter): string {
  return channel === 'email' ? `--- Mail to ${to}: ${subject}\n${text}\n---` : `--- Text to ${to}\n${text}\n---`;
}

/** The carriers that the environment names. With none, mail and texts are printed. */
export function chooseCarriers(env: Context['env'], print: (text: string) => void): Post {
  const [email, phone] = [smtpCarrier(env), twilioCarrier(env)];
  const isPrinted = !email && !phone;
  const terminal: Carrier = async (letter) => print(printed(letter));
  return { carriers: isPrinted ? { email: terminal, phone: terminal } : { email, phone }, isPrinted, busy: new Set() };
}
