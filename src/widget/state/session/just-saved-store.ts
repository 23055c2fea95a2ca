import type { When } from '../../../domain/order/fulfilment';
import { defineStore } from '../define-store';

/** What the customer left an order to add. On their return it is preselected instead of the default. */
export const justSavedStore = defineStore({ cardId: '', addressId: '' });

/** The time last shown in the details dialog, which closes while the customer adds an address. */
export const unconfirmedTimeStore = defineStore<{ when: When | null }>({ when: null });
