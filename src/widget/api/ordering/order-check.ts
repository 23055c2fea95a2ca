import type { InferOutput } from 'valibot';
import { lineKey, validLines, type Cart, type Gone } from '../../../domain/menu/cart';
import type { Why } from '../../../domain/why';
import { userOrderCheck, type unavailableItems } from '../../../wire/ordering/order-check';
import type { CallOptions, Client } from '../client/client';
import { toOrderRequest, type OrderDraft } from './order-request';

export type OrderCheck = { outcome: 'ok' } | { outcome: 'closed'; why: Why } | { outcome: 'unavailable'; gone: Gone[] };

export function toGone(
  { oldMenuIds, oldDealIds, faultyLines }: InferOutput<typeof unavailableItems>,
  cart: Cart,
): Gone[] {
  const sent = validLines(cart);
  const lines = faultyLines.flatMap(({ index, ...fault }) => {
    const line = sent[index];
    return line ? { kind: line.dish.kind, id: line.dish.id, key: lineKey(line), fault } : [];
  });
  if (lines.length > 0) return lines;
  return [
    ...oldMenuIds.map((id): Gone => ({ kind: 'dish', id })),
    ...oldDealIds.map((id): Gone => ({ kind: 'combo', id })),
  ];
}

export async function checkOrder(client: Client, draft: OrderDraft, options?: CallOptions): Promise<OrderCheck> {
  const reply = await client.call(userOrderCheck, toOrderRequest(draft, Date.now()), options);
  if (reply?.flag !== 0) return { outcome: 'ok' };
  const gone = toGone(reply, draft.cart);
  const { message, reason, values } = reply;
  return gone.length > 0 ? { outcome: 'unavailable', gone } : { outcome: 'closed', why: { message, reason, values } };
}
