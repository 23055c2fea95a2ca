import type Stripe from 'stripe';
import type { Log } from '../../platform/log';

type StripeError = Partial<InstanceType<typeof Stripe.errors.StripeError>>;

export const NOT_TAKEN = 'The card could not be used. Please enter it again, or choose another way to pay.';

/** For a `catch`: null when Stripe answered with this code, and anything else is thrown on. */
export function nullOn(code: string): (error: unknown) => null {
  return (error) => {
    if ((error as StripeError).code === code) return null;
    throw error;
  };
}

/**
 * Turns a definite "no" into words for the customer. Only a card error's own message is meant for them. An error that
 * leaves the outcome unknown is thrown on.
 */
export function declineOf(error: unknown, log: Log): { state: 'declined'; message: string } {
  const { type, statusCode = 0, code, message } = error as StripeError;
  if (type === 'StripeCardError') return { state: 'declined', message: message || NOT_TAKEN };
  // An unexpected state may be the work of an earlier copy of the same request.
  if (![400, 401, 403, 404].includes(statusCode) || code?.endsWith('unexpected_state')) throw error;
  log.error('Stripe refused a request', error);
  return { state: 'declined', message: NOT_TAKEN };
}
