import { is } from 'valibot';
import { CARD_BRANDS, normaliseCardNumber, normaliseExpiry, type CardDetails } from '../../../domain/customer/card';
import {
  challengedCard,
  delCustomerCard,
  getCustomerCard,
  saveCustomerCard,
  updateCustomerCard,
} from '../../../wire/customers/saved-cards';
import { ApiError, isRefusal } from '../client/api-error';
import type { Client } from '../client/client';

type Codec = Record<'encode' | 'decode', (text: string) => string>;

/** `number` is a mask from our service, but whole from some others. So a saved card is never put in a store. */
export interface SavedCard extends Omit<CardDetails, 'cvv'> {
  id: string;
  isDefault: boolean;
}

export async function fetchCards(client: Client, codec: Codec): Promise<SavedCard[]> {
  return (await client.call(getCustomerCard, {}, { quiet: true })).map((sent) => ({
    id: sent.cardId,
    brand: CARD_BRANDS[sent.type - 1] ?? 'other',
    number: normaliseCardNumber(codec.decode(sent.cardNumber)),
    expiry: normaliseExpiry(codec.decode(sent.expireDate)),
    holder: sent.cardholerName,
    zip: sent.zipPostalCode,
    isDefault: sent.defaultCard === 1,
  }));
}

async function sendCard(client: Client, card: SavedCard, codec: Codec, paymentToken?: string): Promise<string> {
  const fields = {
    cardNumber: codec.encode(card.number),
    expireDate: codec.encode(card.expiry),
    type: CARD_BRANDS.indexOf(card.brand) + 1,
    cardholerName: card.holder,
    zipPostalCode: card.zip,
    defaultCard: Number(card.isDefault),
    paymentToken,
  };
  if (!card.id) return client.call(saveCustomerCard, fields);
  await client.call(updateCustomerCard, { ...fields, cardId: card.id });
  return card.id;
}

/** From a processor's hosted fields, in place of the number. `finish` runs a bank's challenge, and says why it failed. */
interface HostedCard {
  token: string;
  finish?: (clientSecret: string) => Promise<string | undefined>;
}

/** An empty `id` adds a card. */
export async function saveCard(client: Client, card: SavedCard, codec: Codec, hosted?: HostedCard): Promise<string> {
  try {
    return await sendCard(client, card, codec, hosted?.token);
  } catch (error) {
    if (!hosted?.finish || !isRefusal(error) || !is(challengedCard, error.reply.detail)) throw error;
    const { clientSecret } = error.reply.detail;
    const message = await hosted.finish(clientSecret);
    if (message) throw new ApiError('refused', error.call, { message });
    return sendCard(client, card, codec, clientSecret);
  }
}

export async function deleteCard(client: Client, id: string): Promise<void> {
  await client.call(delCustomerCard, { id });
}
