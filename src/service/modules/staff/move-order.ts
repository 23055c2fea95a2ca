import { isActive } from '../../../domain/order';
import { NEXT_STATUS, type KitchenOrder, type KitchenStatus } from '../../../wire/kitchen-order';
import type { CallContext } from '../../context';
import { changeStatus } from '../ordering/change-status';
import { Refusal } from '../../platform/refusal';
import { kitchenOrderOf, selectKitchenOrders } from '../ordering/kitchen-order';

/** The caller names the status that it wants, not "the next", so two tablets pressing at once make one step. */
export function moveOrder(context: CallContext, orderId: string, status: KitchenStatus, reason: string): KitchenOrder {
  const { database, restaurant } = context;
  const [order] = selectKitchenOrders(database, restaurant.id, 'id = ?', [orderId]);
  if (!order) throw new Refusal('notFound', 'There is no such order.');
  if (order.status === status) return order;
  const isCancelling = status === 'cancelled';
  if (isCancelling ? !isActive(order.status) : NEXT_STATUS[order.status] !== status) {
    throw new Refusal('refused', `Order #${order.number} is ${order.status}, so it cannot become ${status}.`);
  }
  if (isCancelling && !reason.trim()) throw new Refusal('invalidInput', 'Give the customer a reason.');
  return kitchenOrderOf(database, changeStatus(context, orderId, status, isCancelling ? reason.trim() : ''));
}
