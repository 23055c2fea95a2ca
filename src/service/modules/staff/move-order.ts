import { isActive } from '../../../domain/order/order';
import { NEXT_STATUS, type KitchenOrder, type KitchenStatus } from '../../../wire/staff/kitchen-order';
import type { CallContext } from '../../context';
import { withLock } from '../../platform/database/transactions';
import { Refusal } from '../../platform/refusal';
import { changeStatus } from '../ordering/change-status';
import { kitchenOrderOf } from '../ordering/kitchen-order';
import { findPlacedOrder } from '../ordering/store/placed-orders';

/** The caller names the status that it wants, not "the next", so two tablets pressing at once make one step. */
export function moveOrder(
  context: CallContext,
  orderId: string,
  status: KitchenStatus,
  reason: string,
): Promise<KitchenOrder> {
  return withLock(context, context.restaurant.id, async (context) => {
    const { database, restaurant } = context;
    const found = await findPlacedOrder(database, restaurant.id, orderId);
    if (!found) throw new Refusal('notFound', 'There is no such order.', { reason: 'orderUnknown' });
    const order = await kitchenOrderOf(database, found);
    if (order.status === status) return order;
    const isCancelling = status === 'cancelled';
    if (isCancelling ? !isActive(order.status) : NEXT_STATUS[order.status] !== status) {
      throw new Refusal('refused', `Order #${order.number} is ${order.status}, so it cannot become ${status}.`, {
        reason: 'wrongStep',
      });
    }
    if (isCancelling && !reason.trim())
      throw new Refusal('invalidInput', 'Give the customer a reason.', { reason: 'reasonMissing' });
    return kitchenOrderOf(database, await changeStatus(context, orderId, status, isCancelling ? reason.trim() : ''));
  });
}
