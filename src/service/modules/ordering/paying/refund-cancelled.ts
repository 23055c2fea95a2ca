import type { Context } from '../../../context';
import { markRefundsDue, sendRefunds } from '../../payments/refunds';
import type { StatusChange } from '../order-events';

export async function oweRefund(context: Context, { order }: StatusChange): Promise<void> {
  if (order.status === 'cancelled') await markRefundsDue(context, order.id);
}

export async function refundOrder(context: Context, { order }: StatusChange): Promise<void> {
  if (order.status === 'cancelled') await sendRefunds(context, order.id);
}
