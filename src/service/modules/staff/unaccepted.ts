import { DAY_MS, MINUTE_MS, wallTime } from '../../../domain/time/merchant-time';
import { formatCents } from '../../../domain/pricing/money';
import type { Context } from '../../context';
import { transact } from '../../platform/database/transactions';
import type { Restaurant } from '../catalog/restaurant';
import type { Message } from '../messaging/message';
import { queueMessage } from '../messaging/outbox';
import type { Order } from '../ordering/order';
import { unacceptedSince } from '../ordering/store/placed-orders';
import { markAlerted } from './store';

function mailOf({ email, name, unacceptedAlertMinutes }: Restaurant, orders: Order[]): Message {
  const rows = orders.map(({ number, type, createdAt, readyAt, timeZone, breakdown }) => {
    const due = wallTime(readyAt, timeZone).format(
      readyAt - createdAt < 2 * DAY_MS ? 'ddd h:mm A' : 'ddd MMM D, h:mm A',
    );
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
export async function mailAboutUnaccepted(context: Context): Promise<void> {
  for (const restaurant of context.restaurants.all()) {
    const { id, email, kitchenPassword, unacceptedAlertMinutes } = restaurant;
    if (!email || !kitchenPassword || unacceptedAlertMinutes === 0) continue;
    const overdue = await unacceptedSince(context.database, id, context.now() - unacceptedAlertMinutes * MINUTE_MS);
    if (overdue.length === 0) continue;
    await transact(context, async (context) => {
      const orders: Order[] = [];
      for (const order of overdue) if (await markAlerted(context.database, order.id)) orders.push(order);
      if (orders.length > 0) await queueMessage(context, restaurant, mailOf(restaurant, orders));
    });
  }
}
