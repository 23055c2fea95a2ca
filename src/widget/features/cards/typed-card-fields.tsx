import { useImperativeHandle, type ReactNode, type Ref } from 'react';
import type { SavedCard } from '../../api/customers/saved-cards';
import type { CardEntryHandle } from '../../blocks/payment/card-entry';
import { CardForm } from '../../blocks/payment/card-form';
import { TestModeNotice } from '../../blocks/payment/test-mode-notice';
import { NO_CARD, toCardDetails, useCardForm } from '../../blocks/payment/use-card-form';
import { maskOf } from './use-cards';

/** What the page for adding or editing a card gives whichever component takes it: our form, or a processor's fields. */
export interface CardFieldsProps {
  ref: Ref<CardEntryHandle>;
  /** The card being edited. */
  saved?: SavedCard;
}

export function TypedCardFields({ ref, saved }: CardFieldsProps): ReactNode {
  const mask = saved && maskOf(saved);
  const form = useCardForm({ ...NO_CARD, ...saved, number: mask ?? '' }, { hasCvv: false, mask });
  useImperativeHandle(ref, () => ({
    async collect() {
      if (!form.validate()) return null;
      const number = saved && form.values.number === mask ? saved.number : form.values.number;
      return { source: { kind: 'typed', card: toCardDetails({ ...form.values, number }) } };
    },
  }));
  return (
    <>
      <TestModeNotice />
      <CardForm form={form} hasCvv={false} />
    </>
  );
}
