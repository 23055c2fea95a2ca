import type { ProcessorNotice } from '../../modules/payments/gateway';

import type Stripe from 'stripe';

const TOLERANCE_SECONDS = 300;

export function readStripeNotice(
  { webhooks }: Stripe,
  secret: string,
  body: string,
  headers: Headers,
  now: number,
): ProcessorNotice {
  let event: Stripe.Event;
  try {
    event = webhooks.constructEvent(
      body,
      headers.get('stripe-signature') ?? '',
      secret,
      TOLERANCE_SECONDS,
      undefined,
      now,
    );
  } catch {
    return { kind: 'unsigned' };
  }
  switch (event.type) {
    case 'payment_intent.succeeded':
    case 'payment_intent.payment_failed':
    case 'payment_intent.canceled': {
      const { id, metadata, amount, currency } = event.data.object;
      return {
        kind: 'charge',
        chargeId: metadata.attempt ?? '',
        reference: id,
        amountCents: currency === 'usd' ? amount : null,
      };
    }
    default:
      return { kind: 'unused' };
  }
}
