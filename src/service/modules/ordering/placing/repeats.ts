import { MINUTE_MS } from '../../../../domain/merchant-time';
import { phoneKey } from '../../../../domain/typed-input';
import type { CallContext } from '../../../context';
import { inPaymentTurn, settleOrder } from '../paying/settle';
import { cartKey, type OrderDraft } from '../draft';
import type { Order } from '../order';
import { inRequestTurn, orderOfRequest } from './requests';

const REPEAT_WINDOW_MS = 5 * MINUTE_MS;

/** What became of a request. It waits for a charge in flight, and rejects rather than guess at one that is in doubt. */
export function outcomeOfRequest(context: CallContext, requestId: string): Promise<Order | undefined> {
  return inRequestTurn(context, requestId, async () => {
    const order = orderOfRequest(context, requestId);
    return order && inPaymentTurn(context, order.id, () => settleOrder(context, order.id));
  });
}

/** Whether the same order reached the kitchen in the last five minutes. */
export function wasJustOrdered({ database, restaurant, now }: CallContext, draft: OrderDraft): boolean {
  const row = database.get(
    `SELECT 1 FROM orders JOIN order_timeline ON order_id = orders.id AND order_timeline.status = 'placed'
     WHERE merchant_id = ? AND phone_key = ? AND cart_key = ? AND orders.status <> 'cancelled' AND at >= ?`,
    [restaurant.id, phoneKey(draft.contact.phone), cartKey(draft), now() - REPEAT_WINDOW_MS],
  );
  return row !== undefined;
}
