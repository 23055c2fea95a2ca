import type { Merchant } from '../../../domain/merchant';
import type { PaymentMethod } from '../../../domain/order/order';
import { CODE } from '../../../wire/envelope';
import { checkOrderPayType, isOnlinePayment } from '../../../wire/ordering/payment';
import { ApiError } from '../client/api-error';
import type { Client } from '../client/client';
import { toDeliveryType, type OrderDraft } from './order-request';

/** The service's latest word on cards and cash. What it leaves unsaid stays as the merchant has it. */
export async function fetchAccepted(client: Client, { id, accepts }: Merchant): Promise<Merchant['accepts']> {
  const reply = await client.call(isOnlinePayment, { merchantId: id }, { quiet: true });
  return {
    card: accepts.card && reply?.isOnlinePayment !== 0,
    inStore: accepts.inStore,
    cash: reply?.isPayCash === undefined ? accepts.cash : reply.isPayCash === 1,
  };
}

function payTypeCode({ orderType, merchant }: OrderDraft, method: PaymentMethod): number {
  if (orderType === 'pickup') return method === 'inStore' ? 1 : 0;
  return method === 'cash' && !merchant.accepts.card ? 3 : 2;
}

/** Rejects with a 503 refusal when the restaurant no longer takes this method. */
export async function checkPaymentMethod(client: Client, draft: OrderDraft, method: PaymentMethod): Promise<void> {
  const request = { deliveryType: toDeliveryType(draft.merchant), payType: payTypeCode(draft, method) };
  if ((await client.call(checkOrderPayType, request)) !== false) return;
  throw new ApiError('refused', checkOrderPayType.path, { code: CODE.payTypeUnavailable });
}
