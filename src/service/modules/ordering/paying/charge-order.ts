import { dueCents } from '../../../../domain/pricing';
import type { CallContext } from '../../../context';
import { ofAddress } from '../../../platform/limits/allowance';
import { PER_ADDRESS } from '../../../platform/limits/limits';
import type { Order } from '../order';
import { loadOrder } from '../store/orders';
import { saveOrRefuse } from '../placing/save-or-refuse';
import { randomId } from '../../../platform/random-id';
import { Refusal } from '../../../platform/refusal';
import type { Charge, Gateway, PaymentSource } from '../../payments/gateway';
import { recordOutcome } from './settle';

export interface Placement {
  order: Order;
  /** Set while the customer's bank has yet to approve, and the order is still unpaid. */
  clientSecret?: string;
}

/** A typed card number is taken only by the test gateway: real ones must never pass through this service. */
export function checkSource(
  context: CallContext,
  source: PaymentSource | null,
): { gateway: Gateway; source: PaymentSource } {
  ofAddress(context, PER_ADDRESS.declinedCards).check();
  const gateway = context.gatewayFor(context.restaurant);
  if (!source) throw new Refusal('invalidInput', 'Please enter the card number');
  if (gateway && (source.kind !== 'card' || gateway.provider === 'test')) return { gateway, source };
  throw new Refusal(
    'refused',
    'This restaurant takes cards only through its secure card form. Please reload the page.',
  );
}

function recordAttempt(context: CallContext, order: Order, provider: string): Charge {
  const charge = { id: randomId(), orderId: order.id, amountCents: dueCents(order.breakdown), reference: '' };
  saveOrRefuse(context, () =>
    context.database.insert('payment_attempts', {
      id: charge.id,
      order_id: order.id,
      merchant_id: order.merchantId,
      provider,
      amount_cents: charge.amountCents,
      state: 'open',
      created_at: context.now(),
    }),
  );
  return charge;
}

/**
 * Charges an unpaid order. Call it in the order's payment turn. The attempt is on disk first, so whenever the process
 * dies, the next start can ask the processor how it ended. Any error but a `Refusal` means an unknown outcome.
 */
export async function chargeOrder(
  context: CallContext,
  orderId: string,
  given: PaymentSource | null,
): Promise<Placement> {
  const { gateway, source } = checkSource(context, given);
  const charge = recordAttempt(context, loadOrder(context.database, orderId), gateway.provider);
  const outcome = await gateway.charge(charge, source).catch((error: unknown) => {
    context.log.error(`A charge for order ${orderId} got no answer`, error);
    return gateway.lookUp(charge);
  });
  recordOutcome(context, charge.id, outcome);

  const order = loadOrder(context.database, orderId);
  if (order.status === 'cancelled') throw new Refusal('refused', 'The order was cancelled. Any charge is refunded.');
  if (order.status !== 'unpaid') return { order };
  if (outcome?.state === 'waiting') return { order, clientSecret: outcome.clientSecret };
  ofAddress(context, PER_ADDRESS.declinedCards).add();
  const message = outcome?.state === 'declined' ? outcome.message : 'The payment did not go through. Please try again.';
  throw new Refusal('declined', message, { orderId, orderToken: order.token, expiresAt: order.expiresAt });
}
