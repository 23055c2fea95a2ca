import { MINUTE_MS } from '../../../../domain/merchant-time';
import type { CallContext } from '../../../context';
import type { Rate } from '../../../platform/limits/rate-limiter';
import { Refusal } from '../../../platform/refusal';
import type { Submission } from './submission';

type Send = Pick<Submission, 'requestId' | 'sendId'>;

/** Kept in the limiter's bounded memory, so that asking about an order needs no room on the disk. */
const GIVEN_UP: Rate = { max: 1, windowMs: 60 * MINUTE_MS };

function keyOf({ restaurant }: CallContext, { requestId, sendId }: Send): string {
  return JSON.stringify([restaurant.id, requestId, sendId]);
}

/** A customer who is told "not placed" may walk away, so a send that was only slow must not make that untrue. */
export function giveUpSend(context: CallContext, send: Send): void {
  if (send.sendId) context.limiter.add(GIVEN_UP, keyOf(context, send));
}

/** Not a definite no, which would retire the request id: another send of it may have made the order. */
export function refuseIfGivenUp(context: CallContext, send: Send): void {
  if (context.limiter.waitMs(GIVEN_UP, keyOf(context, send)) === 0) return;
  throw new Refusal('failed', 'This request arrived after its sender had given up on it, and was ignored.');
}
