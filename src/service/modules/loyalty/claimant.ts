import type { CallContext } from '../../context';
import { findAccount } from '../customers/store/accounts';
import type { Holder } from '../ordering/store/holds';

/** Who asks for an offer. An order holds its offers until it is cancelled, so past use is read from the orders. */
export interface Claimant {
  /** Null for a guest. */
  customerId: string | null;
  /** The order's phone as a `phoneKey`. Empty before there is an order. */
  phone: string;
  /** An unpaid order that the next one will replace, or empty. */
  replacedOrderId: string;
}

export function claimantOf({ customerId }: { customerId: string | null }, replacedOrderId = ''): Claimant {
  return { customerId, phone: '', replacedOrderId };
}

/** The claimant as the orders know them. */
export async function holderOf(
  { database, restaurant }: CallContext,
  { phone, ...claimant }: Claimant,
): Promise<Holder> {
  const account = claimant.customerId === null ? undefined : await findAccount(database, claimant.customerId);
  return { ...claimant, merchantId: restaurant.id, phones: [phone, account?.phone || phone] };
}
