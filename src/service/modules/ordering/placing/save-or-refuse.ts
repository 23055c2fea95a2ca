import type { CallContext } from '../../../context';
import { isDiskFull } from '../../../platform/database/sqlite-file';
import { withLock } from '../../../platform/database/transactions';
import { Refusal } from '../../../platform/refusal';

/** Work under the restaurant's lock that comes before any charge, so that a full disk can be answered with a definite no. */
export async function saveOrRefuse<Result>(
  context: CallContext,
  work: (context: CallContext) => Promise<Result>,
): Promise<Result> {
  try {
    return await withLock(context, context.restaurant.id, work);
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    context.log.error('An order was refused because the disk is full or failing', error);
    throw new Refusal(
      'refused',
      'The restaurant cannot save orders right now. Nothing was ordered or charged. Please call to order.',
      { reason: 'cannotSave' },
    );
  }
}
