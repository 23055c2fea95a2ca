import type { Position } from '../../../../domain/places/address';
import type { Contact } from '../../../../domain/order/order';
import type { DeliveryFees } from '../../../../domain/pricing/pricing';
import type { Restaurant } from '../../catalog/restaurant';
import { metersBetween } from './geometry';

export interface Trip {
  address: string;
  position: Position;
  /** When it is wanted, in epoch ms. */
  at: number;
  /** 0 while the customer is still choosing. */
  subtotalCents: number;
  recipient: Contact;
}

/** A third party that delivers. It only quotes: the restaurant books the trip when the ticket says so. */
export interface CourierService {
  /** Null when it does not go there. A thrown `Refusal` reaches the customer with its message. */
  quote: (trip: Trip) => Promise<DeliveryFees | null>;
}

/** Quotes from the rate table in the restaurant's file; a courier's API would be chosen here. Null for own drivers. */
export function chooseCourier({ delivery, position, orderTypes }: Restaurant): CourierService | null {
  if (delivery.courier !== 'thirdParty' || !position || !orderTypes.delivery.isOffered) return null;
  return {
    async quote(trip) {
      const meters = metersBetween(position, trip.position);
      const rate = delivery.rates.find(({ upToMeters }) => meters <= upToMeters);
      return rate ? { feeCents: rate.feeCents, service: delivery.serviceFee } : null;
    },
  };
}
