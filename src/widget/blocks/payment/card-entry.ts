import type { Ref } from 'react';
import type { CardPayment } from '../../state/checkout/paying-store';

export interface CardEntryHandle {
  /** Null when the entry has shown the customer what to correct. */
  collect: () => Promise<CardPayment | null>;
}

/** What checkout gives whichever component takes the card: our form, saved cards or a processor's fields. */
export interface CardEntryProps {
  ref: Ref<CardEntryHandle>;
  dueCents: number;
  /** The pay button waits for this. It keeps its identity between renders. */
  onFilledChange: (isFilled: boolean) => void;
}
