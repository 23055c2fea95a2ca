import type { Context } from '../../../context';
import { Refusal } from '../../../platform/refusal';
import { isDiskFull } from '../../../platform/database/sqlite-file';

/** A transaction that comes before any charge, so that a full disk can be answered with a definite no. */
export function saveOrRefuse<Result>({ database, log }: Context, work: () => Result): Result {
  try {
    return database.transaction(work);
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    log.error('An order was refused because the disk is full or failing', error);
    throw new Refusal(
      'refused',
      'The restaurant cannot save orders right now. Nothing was ordered or charged. Please call to order.',
    );
  }
}
