import { isAcceptedAhead } from '../../../domain/order/order';
import { normaliseEmail } from '../../../domain/customer/typed-input';
import type { Context } from '../../context';
import { findAccount } from '../customers/store/accounts';
import { queueMessage } from '../messaging/outbox';
import type { StatusChange } from '../ordering/order-events';
import { orderTexts } from './order-texts';

/** Texts go only to a member's verified number: anyone can type a stranger's at checkout. */
export async function tellCustomer(context: Context, { order, from }: StatusChange): Promise<void> {
  const { status, customerId } = order;
  const restaurant = context.restaurants.byId(order.merchantId);
  const wasNeverPlaced = status === 'unpaid' || (status === 'cancelled' && from === 'unpaid');
  if (!restaurant || wasNeverPlaced) return;

  const member = customerId ? await findAccount(context.database, customerId) : undefined;
  const email = member?.wantsEmail === false ? '' : normaliseEmail(order.contact.email) || member?.email;
  // A delivery may be waiting at the door, but someone who has picked up their food needs no text about it.
  const isPickedUp = status === 'completed' && order.type === 'pickup';
  const phone = member?.wantsSms && !isPickedUp ? member.phone : '';
  if (!email && !phone) return;
  const language = order.language || (member?.language ?? 'en');
  const news = status === 'preparing' && isAcceptedAhead(order, context.now()) ? 'confirmed' : status;
  const { subject, mail, sms } = orderTexts(language, restaurant, order, news);
  if (email) await queueMessage(context, restaurant, { channel: 'email', to: email, subject, text: mail });
  if (phone) await queueMessage(context, restaurant, { channel: 'phone', to: phone, subject, text: sms });
}
