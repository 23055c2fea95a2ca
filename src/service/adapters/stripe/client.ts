import type Stripe from 'stripe';
import type { Context } from '../../context';
import type { StripeKeys } from '../../modules/catalog/restaurant';

/** With one retry, a charge's two calls end within the minute that the widget waits. */
const TIMEOUT_MS = 12_000;

/** The library is large, so a service with no Stripe restaurant never loads it. */
export function stripeClient({ env, memo }: Context, keys: StripeKeys): Promise<Stripe> {
  return memo.of(keys, 'stripe', async () => {
    const { default: Client } = await import('stripe');
    const url = new URL(env.STRIPE_API_URL || 'https://api.stripe.com');
    const isPlain = url.protocol === 'http:';
    return new Client(keys.secretKey, {
      host: url.hostname,
      port: url.port || (isPlain ? 80 : 443),
      protocol: isPlain ? 'http' : 'https',
      timeout: TIMEOUT_MS,
      maxNetworkRetries: 1,
      telemetry: false,
    });
  });
}
