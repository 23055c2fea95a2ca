import { takeTime, type Destination, type When } from '../../../domain/order/fulfilment';
import type { Merchant } from '../../../domain/merchant';
import { formatWireTime } from '../../../domain/time/time-zone';
import { splitName, type Contact } from '../../../domain/order/order';
import type { DeliveryFees } from '../../../domain/pricing/pricing';
import { getDeliveryFee, getDeliveryState, getThirdPartyState } from '../../../wire/ordering/delivery';
import { toAmount } from '../amount';
import { ApiError } from '../client/api-error';
import type { CallOptions, Client } from '../client/client';

export interface QuoteRequest {
  merchant: Merchant;
  destination: Destination;
  /** Null asks about now. */
  when: When | null;
  /** Only a third party is told these two. */
  contact: Contact;
  subtotalCents: number;
}

export interface DeliveryQuote {
  fees: DeliveryFees;
  quoteId: string;
}

/** A third party says "not there" with any code but 200. An HTTP error is a fault, and has its own message. */
function declined(error: unknown): null {
  if (error instanceof ApiError && error.reply.code && !error.reply.httpStatus) return null;
  throw error;
}

/** Null is out of range. */
export async function quoteDelivery(
  client: Client,
  { merchant, destination, when, contact, subtotalCents }: QuoteRequest,
  options?: CallOptions,
): Promise<DeliveryQuote | null> {
  const at = takeTime(when ?? { kind: 'asap' }, merchant.availability.delivery, Date.now());
  const time = formatWireTime(at, merchant.timeZone);
  const place = { merchantId: merchant.id, lat: destination.lat, lon: destination.lon };
  if (merchant.courier === 'own') {
    const own = await client.call(getDeliveryState, { ...place, takeTime: time }, options);
    if (own?.range !== 1) return null;
    const isPercent = own.serviceFee === -1;
    const service = toAmount(isPercent ? own.serviceFeePoint : own.serviceFee, isPercent);
    const zone = { minSubtotalCents: own.zoneMin, freeOverCents: own.freeOver };
    return { fees: { feeCents: Math.max(0, Math.trunc(own.deliveryFee)), service, ...zone }, quoteId: '' };
  }
  const request = {
    ...place,
    ...splitName(contact.name),
    customerAddress: destination.address,
    deliveryTime: time,
    emial: contact.email,
    phoneNumber: contact.phone,
    orderValue: subtotalCents,
  };
  const third = await client.call(getThirdPartyState, request, options).catch(declined);
  if (!third?.valid) return null;
  const service = toAmount(third.serveFee, third.serveFeeType === 2);
  return { fees: { feeCents: Math.max(0, Math.trunc(third.fee)), service }, quoteId: third.deliveryRedisId };
}

/** Null when the service does not say. */
export async function fetchLowestFeeCents(client: Client): Promise<number | null> {
  return (await client.call(getDeliveryFee, {}, { quiet: true }))?.deliveryFee ?? null;
}
