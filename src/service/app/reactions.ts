import type { Context } from '../context';
import { tellCustomer } from '../modules/notifications/tell-customer';
import { markRefundsDue, refundOrder } from '../modules/payments/refunds';
import { writeOrderEntries } from '../modules/loyalty/order-entries';
import { sendWebhook } from '../modules/notifications/webhooks/deliver';
import { queueWebhook } from '../modules/notifications/webhooks/outbox';
import type { StatusChange } from '../modules/ordering/order';
import { printTicket } from '../modules/notifications/ticket';

// Each listener hears of every new order and every change of status, and picks out its own.

/** Part of the change: what these write is saved with it, and a throw undoes it. For ledgers and outboxes. */
export const IN_TRANSACTION: ((context: Context, change: StatusChange) => void)[] = [
  markRefundsDue,
  writeOrderEntries,
  queueWebhook,
];

/** Run once the change is on disk. A failure is only logged, and a crash may skip them. */
export const AFTER_COMMIT: ((context: Context, change: StatusChange) => unknown)[] = [
  printTicket,
  refundOrder,
  tellCustomer,
  sendWebhook,
];
