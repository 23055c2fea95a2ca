import { CARD_BRANDS, expiryProblem, normaliseCardNumber, normaliseExpiry } from '../../../../domain/customer/card';
import { wallTime } from '../../../../domain/time/merchant-time';
import type { ReceivedRequest } from '../../../../wire/call';
import type { payUserOrder } from '../../../../wire/ordering/payment';
import type { CallContext } from '../../../context';
import type { PaymentSource } from '../../payments/gateway';
import { Refusal } from '../../../platform/refusal';
import { chargeableCard } from '../saved/cards';

export function decodeCardField(encoded: string): string {
  return Buffer.from(encoded, 'base64').toString().trim();
}

function checkExpiry({ restaurant, now }: CallContext, expiry: string): string {
  const today = wallTime(now(), restaurant.timeZone);
  const problem = expiryProblem(expiry, { year: today.year(), month: today.month() + 1 });
  if (!problem) return expiry;
  const message =
    problem === 'past' ? 'The expiration time must be greater than the current time' : 'Time format error';
  throw new Refusal('invalidInput', message, { reason: problem === 'past' ? 'pastExpiry' : 'badExpiry' });
}

/** `MMYY`, refused when it is malformed or past. */
export function readExpiry(context: CallContext, encoded: string): string {
  return checkExpiry(context, normaliseExpiry(decodeCardField(encoded)));
}

export async function readPaymentSource(
  context: CallContext,
  request: ReceivedRequest<typeof payUserOrder>,
): Promise<PaymentSource | null> {
  const cvv = decodeCardField(request.cvv);
  if (request.paymentToken) return { kind: 'token', token: request.paymentToken };
  const saved = request.cardId ? await chargeableCard(context, request.cardId) : null;
  if (!saved && !request.cardNumber) return null;
  // With a real processor no card field is ours, so nobody was asked for a CVV.
  const needsCvv = !saved || saved.provider === 'test';
  if (needsCvv && !/^\d{3,4}$/.test(cvv))
    throw new Refusal('invalidInput', 'Please enter CVV code', { reason: 'cvvMissing' });
  if (saved) {
    checkExpiry(context, saved.expiry);
    return { kind: 'savedCard', token: saved.token, cvv };
  }
  const card = {
    brand: CARD_BRANDS[request.type - 1] ?? 'other',
    number: normaliseCardNumber(decodeCardField(request.cardNumber)),
    holder: request.cardholerName.trim(),
    expiry: readExpiry(context, request.expire),
    cvv,
    zip: request.code.trim(),
  };
  return { kind: 'card', card };
}
