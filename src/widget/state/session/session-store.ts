import * as v from 'valibot';
import type { Customer } from '../../../domain/customer/account';
import { defineSavedStore } from '../define-store';

export interface Session {
  /** Empty for a guest. */
  token: string;
  /** As of the last login or change: no call reads it again. */
  customer?: Customer;
  /** Whether the service can be told of a logout. */
  isRevocable?: boolean;
}

const text = v.string();
const schema = v.object({
  token: text,
  customer: v.optional(
    v.object({ nickname: text, firstName: text, lastName: text, email: text, phone: text, avatar: v.number() }),
  ),
  isRevocable: v.optional(v.boolean()),
});

export const sessionStore = defineSavedStore<Session>('local', 'session', schema, { token: '' });
