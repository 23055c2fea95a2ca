import type { Cart } from '../../../domain/cart';
import { isActive } from '../../../domain/order';
import type { CallContext } from '../../context';
import { requireLogin } from '../../platform/http/caller';
import { restateLine } from './checks/check-lines';
import { cancelUnpaid } from './paying/expiry';
import type { Order } from './order';
import { selectOrders } from './store/orders';
import { ownedOrder } from './owned-order';
import { Refusal } from '../../platform/refusal';

const ACTIVE = "status IN ('placed', 'preparing', 'ready')";

const FILTERS = {
  all: 'TRUE',
  active: ACTIVE,
  completed: "status = 'completed'",
  unpaid: "status = 'unpaid' AND expires_at > :now",
  activeDeliveries: `${ACTIVE} AND type = 'delivery'`,
};

export type HistoryFilter = keyof typeof FILTERS;

/** Newest first. It names no merchant, so that the customer's index is the only one that SQLite can choose. */
export function historyPage(
  { database, caller, now }: CallContext,
  filter: HistoryFilter,
  { page, size }: { page: number; size: number },
): { orders: Order[]; total: number } {
  const where = `customer_id = :customerId AND NOT is_hidden AND ${FILTERS[filter]}`;
  const values = { customerId: requireLogin(caller), ...(filter === 'unpaid' && { now: now() }) };
  const counted = database.get<{ total: number }>(`SELECT count(*) AS total FROM orders WHERE ${where}`, values);
  const paged = `${where} ORDER BY created_at DESC, rowid DESC LIMIT :size OFFSET :skipped`;
  return {
    orders: selectOrders(database, paged, { ...values, size, skipped: (page - 1) * size }),
    total: counted?.total ?? 0,
  };
}

/** An order of the caller's that they have not deleted. */
export function visibleOrder(context: CallContext, orderId: string): Order {
  const order = ownedOrder(context, orderId);
  if (!context.database.get('SELECT 1 FROM orders WHERE id = ? AND is_hidden', [order.id])) return order;
  throw new Refusal('notFound', 'We could not find that order.');
}

/** An order's own token lets a guest watch and pay it, and no more. */
export function accountOrder(context: CallContext, orderId: string): Order {
  return visibleOrder({ ...context, caller: { ...context.caller, orderToken: '' } }, orderId);
}

/** The restaurant keeps its record. An unpaid order is cancelled first, which gives back what it holds. */
export async function hideOrder(context: CallContext, orderId: string): Promise<void> {
  const found = accountOrder(context, orderId);
  const order = found.status === 'unpaid' ? await cancelUnpaid(context, found.id, 'Deleted by the customer.') : found;
  if (isActive(order.status) || order.status === 'unpaid') {
    throw new Refusal('refused', 'An order in progress cannot be deleted.');
  }
  context.database.run('UPDATE orders SET is_hidden = 1 WHERE id = ?', [order.id]);
}

/** An order's lines at the menu's present prices. Those that cannot be made at `instant` are flagged. */
export function linesAgain(context: CallContext, { lines }: Order, instant: number): Cart {
  return lines.map((line) => {
    const { dish, count, remarks, options } = line;
    const today = restateLine(
      context,
      { kind: dish.kind, id: dish.id, count, remarks, choices: [...options] },
      instant,
    );
    return typeof today === 'string' ? { ...line, invalid: true } : today;
  });
}
