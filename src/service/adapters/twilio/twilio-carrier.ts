import type { Context } from '../../context';
import { CARRIER_TIMEOUT_MS, internationalNumber, Undeliverable, type Carrier } from '../../modules/messaging/message';

/** Null unless the account, its token and a sender are all set. */
export function twilioCarrier(env: Context['env']): Carrier | null {
  const { TWILIO_ACCOUNT_SID: account, TWILIO_AUTH_TOKEN: token, TWILIO_FROM: from } = env;
  if (!account || !token || !from) return null;
  const url = `${env.TWILIO_API_URL || 'https://api.twilio.com'}/2010-04-01/Accounts/${account}/Messages.json`;
  const sender = from.startsWith('MG') ? 'MessagingServiceSid' : 'From';
  return async ({ to, text }) => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { authorization: `Basic ${Buffer.from(`${account}:${token}`).toString('base64')}` },
      body: new URLSearchParams({ To: internationalNumber(to), [sender]: from, Body: text }),
      signal: AbortSignal.timeout(CARRIER_TIMEOUT_MS),
    });
    const reply = (await response.json().catch(() => null)) as { code?: number } | null;
    if (response.ok) return;
    const problem = `Twilio answered ${response.status}, error ${reply?.code ?? 'unknown'}`;
    throw response.status < 500 && response.status !== 429 ? new Undeliverable(problem) : new Error(problem);
  };
}
