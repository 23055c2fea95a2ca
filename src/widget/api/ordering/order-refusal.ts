import type { GenericSchema, InferOutput } from 'valibot';
import type { Cart, Gone } from '../../../domain/menu/cart';
import type { Breakdown } from '../../../domain/pricing/pricing';
import { CODE } from '../../../wire/envelope';
import { readLeniently } from '../../../wire/lenient';
import { unavailableItems } from '../../../wire/ordering/order-check';
import { declinedOrder, newQuote } from '../../../wire/ordering/payment';
import type { ApiError } from '../client/api-error';
import type { Client } from '../client/client';
import { toGone } from './order-check';
import { toBreakdown, toCartLine } from './order-info';
import type { OrderReply } from './payment';

export type OrderRefusal =
  | { kind: 'declined'; order: OrderReply | null }
  | { kind: 'priceChanged'; breakdown: Breakdown; lines: Cart }
  | { kind: 'unavailable'; gone: Gone[] }
  | { kind: 'closed' | 'methodOff' | 'notFound' | 'other' };

function detailOf<Schema extends GenericSchema>(error: ApiError, schema: Schema): InferOutput<Schema> | null {
  const reading = readLeniently(schema, error.reply.detail, 'ignore');
  return reading.ok ? reading.value : null;
}

/** A refusal that lacks its details is `other`: only its message can be shown. */
export function readRefusal(client: Client, error: ApiError, cart: Cart): OrderRefusal {
  switch (error.reply.code) {
    case CODE.declined: {
      const order = detailOf(error, declinedOrder);
      return { kind: 'declined', order: order?.orderId ? { ...order, status: 'unpaid' } : null };
    }
    case CODE.priceChanged: {
      const quote = detailOf(error, newQuote);
      if (!quote) return { kind: 'other' };
      const lines = quote.menuBOs.map((line) => toCartLine(client, line));
      return { kind: 'priceChanged', breakdown: toBreakdown(quote.breakdown), lines };
    }
    case CODE.itemsUnavailable: {
      const items = detailOf(error, unavailableItems);
      const gone = items ? toGone(items, cart) : [];
      return gone.length > 0 ? { kind: 'unavailable', gone } : { kind: 'other' };
    }
    case CODE.closed:
      return { kind: 'closed' };
    case CODE.payTypeUnavailable:
      return { kind: 'methodOff' };
    case CODE.notFound:
    case CODE.loginRequired:
      return { kind: 'notFound' };
    default:
      return { kind: 'other' };
  }
}
