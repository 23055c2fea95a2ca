import type { CallContext } from '../../../context';
import type { Database } from '../../../platform/database/database';
import { requireLogin } from '../../../platform/http/caller';

/** Whose saved details are meant. A customer's id is unique across restaurants. */
export interface Owner {
  database: Database;
  merchantId: string;
  customerId: string;
}

export function ownerOf({ database, restaurant, caller }: CallContext): Owner {
  return { database, merchantId: restaurant.id, customerId: requireLogin(caller) };
}
