import type { InferOutput } from 'valibot';
import type { DishRef } from '../../../domain/menu/menu';
import { userOrderCheck, type unavailableItems } from '../../../wire/ordering/order-check';
import type { CallOptions, Client } from '../client/client';
import { toOrderRequest, type OrderDraft } from './order-request';

export type OrderCheck = { outcome: 'ok' } | { outcome: 'closed' } | { outcome: 'unavailable'; gone: DishRef[] };

export function toGoneDishes({ oldMenuIds, oldDealIds }: InferOutput<typeof unavailableItems>): DishRef[] {
  return [
    ...oldMenuIds.map((id): DishRef => ({ kind: 'dish', id })),
    ...oldDealIds.map((id): DishRef => ({ kind: 'combo', id })),
  ];
}

export async function checkOrder(client: Client, draft: OrderDraft, options?: CallOptions): Promise<OrderCheck> {
  const reply = await client.call(userOrderCheck, toOrderRequest(draft, Date.now()), options);
  if (reply?.flag !== 0) return { outcome: 'ok' };
  const gone = toGoneDishes(reply);
  return gone.length > 0 ? { outcome: 'unavailable', gone } : { outcome: 'closed' };
}
