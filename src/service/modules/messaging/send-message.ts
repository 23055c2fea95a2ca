import type { Context } from '../../context';
import { Refusal } from '../../platform/refusal';
import type { Restaurant } from '../catalog/restaurant';
import { admit } from './admit';
import type { Message } from './message';

/** Sends at once, for a customer who is waiting, and refuses if it cannot. Otherwise use `queueMessage`. */
export async function sendMessage(context: Context, restaurant: Restaurant, message: Message): Promise<void> {
  const admitted = await admit(context, restaurant, message);
  if (admitted instanceof Refusal) throw admitted;
  try {
    await admitted.carry(admitted.letter);
  } catch (error) {
    context.log.error(`A message by ${message.channel} was not sent`, error);
    throw new Refusal('refused', 'We could not send the message. Check what you typed, and try again.', {
      reason: 'messageNotSent',
    });
  }
}
