import type { Cart } from '../../../domain/menu/cart';
import { isActive } from '../../../domain/order/order';
import type { CallContext } from '../../context';
import { Refusal } from '../../platform/refusal';
import { restateLine } from './checks/check-lines';
import type { Order } from './order';
import { ownedOrder } from './owned-order';
import { cancelUnpaid } from './paying/expiry';
import { isHidden, markHidden } from './store/history';

/** An order of the caller's that they have not deleted. */
export async function visibleOrder(context: CallContext, orderId: string): Promise<Order> {
  const order = await ownedOrder(context, orderId);
  if (!(await isHidden(context.database, order.id))) return order;
  throw new Refusal('notFound', 'We could not find that order.', { reason: 'orderUnknown' });
}

/** An order's own token lets a guest watch and pay it, and no more. */
export function accountOrder(context: CallContext, orderId: string): Promise<Order> {
  return visibleOrder({ ...context, caller: { ...context.caller, orderToken: '' } }, orderId);
}

/** The restaurant keeps its record. An unpaid order is cancelled first, which gives back what it holds. */
export async function hideOrder(context: CallContext, orderId: string): Promise<void> {
  const found = await accountOrder(context, orderId);
  const order = found.status === 'unpaid' ? await cancelUnpaid(context, found.id, 'Deleted by the customer.') : found;
  if (isActive(order.status) || order.status === 'unpaid') {
    throw new Refusal('refused', 'An order in progress cannot be deleted.', { reason: 'orderInProgress' });
  }
  await markHidden(context.database, order.id);
}

/** An order's lines at the menu's present prices. Those that cannot be made at `instant` are flagged. */
export function linesAgain(context: CallContext, { lines }: Order, instant: number): Cart {
  return lines.map((line) => {
    const { dish, count, remarks, options, without = [] } = line;
    const today = restateLine(
      context,
      { kind: dish.kind, id: dish.id, count, remarks, choices: options, without },
      instant,
    );
    return today instanceof Refusal ? { ...line, invalid: true } : today;
  });
}
