/** Who asks for an offer. An order holds its offers until it is cancelled, so past use is read from the orders. */
export interface Claimant {
  /** Null for a guest. */
  customerId: string | null;
  /** The order's phone as a `phoneKey`. Empty before there is an order. */
  phone: string;
  /** An unpaid order that the next one will replace, or empty. */
  replacedOrderId: string;
}

/** SQL for the orders that hold their offers. It takes `replacedOrderId`. */
export const IS_HOLDING = "status != 'cancelled' AND NOT (status = 'unpaid' AND id = ?)";

/** SQL for the orders made with the phone that was typed, or the one the account has verified. It takes `phone` and `customerId`. */
export const HAS_THEIR_PHONE = 'phone_key IN (?, (SELECT phone FROM customers WHERE id = ?))';

export function claimantOf({ customerId }: { customerId: string | null }, replacedOrderId = ''): Claimant {
  return { customerId, phone: '', replacedOrderId };
}
