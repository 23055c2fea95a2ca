import type { Position } from '../../../domain/places/address';
import { ORDER_STATUSES, type OrderStatus } from '../../../domain/order/order';
import { getThirdDeliveryStatus } from '../../../wire/ordering/delivery-status';
import type { Client } from '../client/client';

export interface DeliveryProgress {
  status: OrderStatus;
  /** Epoch ms. */
  arrivesAt: number | null;
  /** Null unless a courier reports where its driver is. */
  driver: Position | null;
}

export async function fetchDeliveryProgress(client: Client, id: string, orderToken = ''): Promise<DeliveryProgress> {
  const { status, eta, lat, lon } = await client.call(getThirdDeliveryStatus, { id }, { quiet: true, orderToken });
  return {
    status: ORDER_STATUSES[status] ?? 'placed',
    arrivesAt: eta || null,
    driver: lat && lon ? { lat, lon } : null,
  };
}
