import type { Context } from '../../context';
import { CARRIER_TIMEOUT_MS, Undeliverable, type Carrier } from '../../modules/messaging/message';

/** Null unless `SMTP_URL` is set. */
export function smtpCarrier({ SMTP_URL: url, MAIL_FROM: from }: Context['env']): Carrier | null {
  if (!url) return null;
  return async ({ to, subject, text, senderName, replyTo }) => {
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      url,
      dnsTimeout: CARRIER_TIMEOUT_MS,
      connectionTimeout: CARRIER_TIMEOUT_MS,
      greetingTimeout: CARRIER_TIMEOUT_MS,
      socketTimeout: CARRIER_TIMEOUT_MS,
    });
    const sender = from || replyTo;
    if (!sender) throw new Undeliverable('Mail needs a sender: set MAIL_FROM, or the restaurant\'s "email".');
    try {
      await transport.sendMail({
        from: { name: senderName, address: sender },
        // As an object, an address is never parsed as a list.
        to: { name: '', address: to },
        replyTo: replyTo || undefined,
        subject,
        text,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    } catch (error) {
      const { responseCode = 0, message } = error as Error & { responseCode?: number };
      throw responseCode >= 500 ? new Undeliverable(message) : error;
    }
  };
}
