import { MINUTE_MS } from '../../../../domain/time/merchant-time';
import { phoneKey } from '../../../../domain/customer/typed-input';
import type { CallContext } from '../../../context';
import { cartKey, type OrderDraft } from '../draft';
import type { Order } from '../order';
import { inPaymentTurn, settleOrder } from '../paying/settle';
import { wasPlacedSince } from '../store/requests';
import { inRequestTurn, orderOfRequest } from './requests';

const REPEAT_WINDOW_MS = 5 * MINUTE_MS;

/** What became of a request. It waits for a charge in flight, and rejects rather than guess at one that is in doubt. */
export function outcomeOfRequest(context: CallContext, requestId: string): Promise<Order | undefined> {
  return inRequestTurn(context, requestId, async () => {
    const order = await orderOfRequest(context, requestId);
    return order && inPaymentTurn(context, order.id, () => settleOrder(context, order.id));
  });
}

/** Whether the same order reached the kitchen in the last five minutes. */
export function wasJustOrdered({ database, restaurant, now }: CallContext, draft: OrderDraft): Promise<boolean> {
  const same = { merchantId: restaurant.id, phoneKey: phoneKey(draft.contact.phone), cartKey: cartKey(draft) };
  return wasPlacedSince(database, same, now() - REPEAT_WINDOW_MS);
}
