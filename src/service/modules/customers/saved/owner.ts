import type { CallContext } from '../../../context';
import { requireLogin } from '../../../platform/http/caller';
import type { Database } from '../../../platform/database/sqlite-file';

/** Whose saved details are meant. A customer's id is unique across restaurants. */
export interface Owner {
  database: Database;
  customerId: string;
}

export function ownerOf({ database, caller }: CallContext): Owner {
  return { database, customerId: requireLogin(caller) };
}
