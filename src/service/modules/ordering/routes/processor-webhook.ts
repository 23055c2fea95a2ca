import type { Hono } from 'hono';
import type Stripe from 'stripe';
import type { Context } from '../../../context';
import { readBodyText } from '../../../platform/http/read-body';
import { gatewayOf, selectAttempts } from '../../payments/store/attempts';
import { inPaymentTurn, recordOutcome } from '../paying/settle';
import { Refusal } from '../../../platform/refusal';
import { stripeClient } from '../../../adapters/stripe/client';

const TOLERANCE_SECONDS = 300;

type Reply = [text: string, status: 200 | 400 | 404 | 413];

/** Events come late, twice and out of order, so one only prompts the question: Stripe's present record answers it. */
async function hearOfIntent(context: Context, merchantId: string, intent: Stripe.PaymentIntent): Promise<Reply> {
  const clauses = "id = ? AND merchant_id = ? AND provider = 'stripe' AND reference = ?";
  const [attempt] = selectAttempts(context.database, clauses, [intent.metadata.attempt ?? '', merchantId, intent.id]);
  // One Stripe account may serve other restaurants and a till too. Anything but 200 would be sent again for days.
  if (!attempt) return ["Ignored: not a payment of this restaurant's orders.", 200];
  if (intent.amount !== attempt.amountCents || intent.currency !== 'usd') {
    context.log.error(`Stripe reported another amount than that of order ${attempt.orderId}`);
    return ["The amount is not the order's.", 400];
  }
  await inPaymentTurn(context, attempt.orderId, async () =>
    recordOutcome(context, attempt.id, await gatewayOf(context, attempt).lookUp(attempt)),
  );
  return ['Recorded.', 200];
}

async function receive(context: Context, merchantId: string, request: Request): Promise<Reply> {
  const keys = context.restaurants.byId(merchantId)?.payment.card;
  if (keys?.gateway !== 'stripe' || !keys.webhookSecret) return ['No restaurant here has this webhook.', 404];
  const { webhooks } = await stripeClient(context, keys);
  const signature = request.headers.get('stripe-signature') ?? '';
  let event: Stripe.Event;
  try {
    const body = await readBodyText(request);
    event = webhooks.constructEvent(body, signature, keys.webhookSecret, TOLERANCE_SECONDS, undefined, context.now());
  } catch (error) {
    return error instanceof Refusal ? [error.message, 413] : ['The signature is wrong or too old.', 400];
  }
  switch (event.type) {
    case 'payment_intent.succeeded':
    case 'payment_intent.payment_failed':
    case 'payment_intent.canceled':
      return hearOfIntent(context, merchantId, event.data.object);
    default:
      return ['Ignored: not an event that the service uses.', 200];
  }
}

export function mountStripeWebhook(app: Hono, context: Context): void {
  app.post('/stripe/:merchantId', async (http) => {
    const [text, status] = await receive(context, http.req.param('merchantId'), http.req.raw);
    return http.text(text, status);
  });
}
