import { MINUTE_MS, wallTime } from '../../../domain/merchant-time';
import { formatCents } from '../../../domain/money';
import type { Context } from '../../context';
import type { Message } from '../messaging/message';
import { queueMessage } from '../messaging/outbox';
import type { Order } from '../ordering/order';
import { selectOrders } from '../ordering/store/orders';
import type { Restaurant } from '../catalog/restaurant';

/** The wait counts from when an order was placed, which for a card order is when it was paid. */
const OVERDUE = `merchant_id = ? AND status = 'placed' AND id NOT IN (SELECT order_id FROM kitchen_alerts)
  AND EXISTS (SELECT 1 FROM order_timeline t WHERE t.order_id = orders.id AND t.status = 'placed' AND t.at <= ?)
  ORDER BY ready_at`;

function mailOf({ email, name, unacceptedAlertMinutes }: Restaurant, orders: Order[]): Message {
  const rows = orders.map(({ number, type, readyAt, timeZone, breakdown }) => {
    const due = wallTime(readyAt, timeZone).format('ddd h:mm A');
    return `#${number}: ${type}, due ${due}, ${formatCents(breakdown.totalCents)}`;
  });
  return {
    channel: 'email',
    to: email,
    subject: `${name}: ${orders.length === 1 ? 'an order is' : `${orders.length} orders are`} waiting to be accepted`,
    text: [
      `Not accepted after ${unacceptedAlertMinutes} min:`,
      '',
      ...rows,
      '',
      'Open the kitchen page to accept or cancel, and check that its tablet is on, online and not muted.',
    ].join('\n'),
  };
}

/** Each order is reported once, and those found together share a mail. With no kitchen page, nobody could accept. */
export function mailAboutUnaccepted(context: Context): void {
  const { database, restaurants, now } = context;
  for (const restaurant of restaurants.all()) {
    const { id, email, kitchenPassword, unacceptedAlertMinutes } = restaurant;
    if (!email || !kitchenPassword || unacceptedAlertMinutes === 0) continue;
    const orders = selectOrders(database, OVERDUE, [id, now() - unacceptedAlertMinutes * MINUTE_MS]);
    if (orders.length === 0) continue;
    database.transaction(() => {
      for (const order of orders) database.insert('kitchen_alerts', { order_id: order.id });
      queueMessage(context, restaurant, mailOf(restaurant, orders));
    });
  }
}
