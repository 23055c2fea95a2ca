import * as v from 'valibot';
import type { Contact } from '../../../domain/order/order';
import { defineSavedStore } from '../define-store';

export const NO_CONTACT: Contact = { name: '', phone: '', email: '' };

const schema = v.object({ name: v.string(), phone: v.string(), email: v.string() });

/** As typed, so it may be incomplete. Kept for the next order, and cleared at logout. */
export const contactStore = defineSavedStore<Contact>('local', 'contact', schema, NO_CONTACT);
