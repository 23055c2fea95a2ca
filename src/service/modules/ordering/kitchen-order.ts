import { linePriceCents } from '../../../domain/cart';
import { dueCents, type Breakdown } from '../../../domain/pricing';
import type { Amounts, KitchenOrder } from '../../../wire/kitchen-order';
import type { Order } from './order';
import { selectOrders } from './store/orders';
import { cardPaymentOf } from '../payments/store/attempts';
import type { Database, SqlValue } from '../../platform/database/sqlite-file';

/** An order that was never paid for is none of the kitchen's business, even once it is cancelled. */
const WAS_PLACED = "EXISTS (SELECT 1 FROM order_timeline t WHERE t.order_id = orders.id AND t.status = 'placed')";

function amountsOf(breakdown: Breakdown): Amounts {
  const { offerCents, couponCents, pointsCents, offerKind: _kind, pointsSpent: _points, ...rest } = breakdown;
  return { ...rest, discountCents: offerCents + couponCents + pointsCents };
}

function refundOf(database: Database, { id, status, paymentMethod, breakdown }: Order): KitchenOrder['refund'] {
  if (status !== 'cancelled' || paymentMethod !== 'card' || dueCents(breakdown) === 0) return 'none';
  return cardPaymentOf(database, id).isRefunded ? 'sent' : 'due';
}

export function kitchenOrderOf(database: Database, order: Order): KitchenOrder {
  const { id, number, status, type, isScheduled, createdAt, readyAt, timeZone, contact, destination } = order;
  if (status === 'unpaid') throw new Error(`Order ${id} is not placed.`);
  return {
    id,
    number,
    status,
    type,
    isScheduled,
    createdAt,
    readyAt,
    timeZone,
    contact,
    delivery: destination && {
      address: destination.address,
      floor: destination.floor,
      accessCode: destination.accessCode,
      position: destination.position,
      isConfirmed: destination.isConfirmed !== false,
      courier: order.courier,
    },
    lines: order.lines.map((line) => ({
      id: line.dish.id,
      name: line.dish.name,
      count: line.count,
      options: line.options.map(({ groupId: _group, ...option }) => option),
      remarks: line.remarks,
      totalCents: linePriceCents(line),
    })),
    note: order.note,
    tablewareCount: order.tablewareCount,
    amounts: amountsOf(order.breakdown),
    paymentMethod: order.paymentMethod,
    collectCents: order.paymentMethod === 'card' || status === 'cancelled' ? 0 : dueCents(order.breakdown),
    refund: refundOf(database, order),
    cancelReason: order.cancelReason,
  };
}

/** One restaurant's orders. `clauses` is SQL that narrows and sorts them, with marks for every value. */
export function selectKitchenOrders(
  database: Database,
  merchantId: string,
  clauses: string,
  parameters: SqlValue[] = [],
): KitchenOrder[] {
  const orders = selectOrders(database, `merchant_id = ? AND ${WAS_PLACED} AND ${clauses}`, [
    merchantId,
    ...parameters,
  ]);
  return orders.map((order) => kitchenOrderOf(database, order));
}
