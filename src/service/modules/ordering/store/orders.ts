import { dayOf } from '../../../../domain/merchant-time';
import type { OrderStatus } from '../../../../domain/order';
import { phoneKey } from '../../../../domain/typed-input';
import type { Database, SqlParameters } from '../../../platform/database/sqlite-file';
import type { Order, OrderDetails } from '../order';

export type OrderHead = Omit<Order, keyof OrderDetails>;

const COLUMNS = `id, merchant_id AS merchantId, customer_id AS customerId, token, number, status, type,
  payment_method AS paymentMethod, draft_key AS draftKey, created_at AS createdAt, ready_at AS readyAt,
  expires_at AS expiresAt, cancel_reason AS cancelReason, details`;

/** `clauses` is the SQL after WHERE, with marks for every value. */
export function selectOrders(database: Database, clauses: string, parameters: SqlParameters): Order[] {
  return database
    .all<OrderHead & { details: string }>(`SELECT ${COLUMNS} FROM orders WHERE ${clauses}`, parameters)
    .map(({ details, ...head }) => ({ ...(JSON.parse(details) as OrderDetails), ...head }));
}

export function findOrder(database: Database, merchantId: string, id: string): Order | undefined {
  return selectOrders(database, 'id = ? AND merchant_id = ?', [id, merchantId])[0];
}

/** The present state of an order that is known to exist. */
export function loadOrder(database: Database, id: string): Order {
  const [order] = selectOrders(database, 'id = ?', [id]);
  if (!order) throw new Error(`There is no order ${id}.`);
  return order;
}

/** Gives the order the day's next number. Call it in a transaction. */
export function insertOrder(
  database: Database,
  head: Omit<OrderHead, 'number' | 'cancelReason'> & { cartKey: string },
  details: OrderDetails,
): Order {
  const day = dayOf(head.createdAt, details.timeZone);
  const last = database.get<{ number: number | null }>(
    'SELECT max(number) AS number FROM orders WHERE merchant_id = ? AND day = ?',
    [head.merchantId, day],
  );
  database.insert('orders', {
    id: head.id,
    merchant_id: head.merchantId,
    customer_id: head.customerId,
    token: head.token,
    day,
    number: (last?.number ?? 0) + 1,
    status: head.status,
    type: head.type,
    payment_method: head.paymentMethod,
    total_cents: details.breakdown.totalCents,
    phone_key: phoneKey(details.contact.phone),
    cart_key: head.cartKey,
    draft_key: head.draftKey,
    created_at: head.createdAt,
    ready_at: head.readyAt,
    expires_at: head.expiresAt,
    details: JSON.stringify(details),
  });
  return loadOrder(database, head.id);
}

export function timelineOf(database: Database, orderId: string): { status: OrderStatus; at: number }[] {
  return database.all('SELECT status, at FROM order_timeline WHERE order_id = ? ORDER BY id', [orderId]);
}
