import { MINUTE_MS } from '../../../../domain/time/merchant-time';
import type { CallContext, Context } from '../../../context';
import { Refusal } from '../../../platform/refusal';
import { sha256 } from '../../../platform/secrets';
import { deleteExpiredSends, isGivenUp, saveGivenUpSend } from '../store/requests';
import type { Submission } from './submission';

type Send = Pick<Submission, 'requestId' | 'sendId'>;

const REMEMBERED_MS = 60 * MINUTE_MS;

function digestOf({ restaurant }: CallContext, { requestId, sendId }: Send): string {
  return sha256(JSON.stringify([restaurant.id, requestId, sendId]));
}

/** A customer who is told "not placed" may walk away, so a send that was only slow must not make that untrue. */
export async function giveUpSend(context: CallContext, send: Send): Promise<void> {
  if (send.sendId) await saveGivenUpSend(context.database, digestOf(context, send), context.now() + REMEMBERED_MS);
}

/** Not a definite no, which would retire the request id: another send of it may have made the order. */
export async function refuseIfGivenUp(context: CallContext, send: Send): Promise<void> {
  if (!(await isGivenUp(context.database, digestOf(context, send), context.now()))) return;
  throw new Refusal('failed', 'This request arrived after its sender had given up on it, and was ignored.', {
    reason: 'givenUp',
  });
}

export function forgetGivenUpSends({ database, now }: Context): Promise<void> {
  return deleteExpiredSends(database, now());
}
