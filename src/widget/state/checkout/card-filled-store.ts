import { defineStore } from '../define-store';

/** Whether a card has been filled in at checkout since the last order. It says nothing of the card. */
export const cardFilledStore = defineStore(false);
