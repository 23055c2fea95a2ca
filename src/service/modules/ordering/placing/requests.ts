import type { CallContext } from '../../../context';
import type { Order } from '../order';
import { selectOrders } from '../store/orders';

export function orderOfRequest({ database, restaurant }: CallContext, requestId: string): Order | undefined {
  const clause = 'id = (SELECT order_id FROM order_requests WHERE merchant_id = ? AND request_id = ?)';
  return selectOrders(database, clause, [restaurant.id, requestId])[0];
}

export function rememberRequest({ database, restaurant }: CallContext, requestId: string, orderId: string): void {
  const sql = 'INSERT OR REPLACE INTO order_requests (merchant_id, request_id, order_id) VALUES (?, ?, ?)';
  database.run(sql, [restaurant.id, requestId, orderId]);
}

/** Calls that carry one request id run one at a time, so each sees how the one before it ended. */
export function inRequestTurn<Result>(
  { tasks, restaurant }: CallContext,
  requestId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  return tasks.inTurn(`request ${restaurant.id} ${requestId}`, work);
}
