import type { CallContext } from '../../../context';
import type { Order } from '../order';
import { findOrderOfRequest, saveRequest } from '../store/requests';

export function orderOfRequest({ database, restaurant }: CallContext, requestId: string): Promise<Order | undefined> {
  return findOrderOfRequest(database, restaurant.id, requestId);
}

export function rememberRequest(
  { database, restaurant }: CallContext,
  requestId: string,
  orderId: string,
): Promise<void> {
  return saveRequest(database, { merchantId: restaurant.id, requestId, orderId });
}

/** Calls that carry one request id run one at a time, so each sees how the one before it ended. */
export function inRequestTurn<Result>(
  { tasks, restaurant }: CallContext,
  requestId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  return tasks.inTurn(`request ${restaurant.id} ${requestId}`, work);
}
