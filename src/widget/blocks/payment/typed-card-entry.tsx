import { useEffect, useImperativeHandle, type ReactNode } from 'react';
import { Stack } from '../../../ui/display/layout';
import { useStorefront } from '../../state/context';
import { placedOrdersStore } from '../../state/checkout/placed-orders-store';
import { sessionStore } from '../../state/session/session-store';
import { perStorefront } from '../../state/storefront';
import type { CardEntryProps } from './card-entry';
import { CardForm } from './card-form';
import { TestModeNotice } from './test-mode-notice';
import { NO_CARD, toCardDetails, useCardForm } from './use-card-form';

/** Outlives a visit to the menu, in memory only, until an order is placed or the login changes. */
const typedCard = perStorefront((storefront) => {
  const kept = { values: NO_CARD };
  const forget = (): void => void (kept.values = NO_CARD);
  placedOrdersStore(storefront).subscribe(forget);
  sessionStore(storefront).subscribe(forget);
  return { read: () => kept.values, write: (values: typeof NO_CARD) => void (kept.values = values) };
});

/** A card typed in full. */
export function TypedCardEntry({ ref, onFilledChange }: CardEntryProps): ReactNode {
  const kept = typedCard(useStorefront());
  const form = useCardForm(kept.read(), { hasCvv: true });
  const { values } = form;
  const isFilled = [values.brand, values.number, values.holder, values.expiry, values.cvv].every((text) => text.trim());

  useEffect(() => kept.write(values), [kept, values]);
  useEffect(() => onFilledChange(isFilled), [onFilledChange, isFilled]);
  useImperativeHandle(ref, () => ({
    collect: async () => (form.validate() ? { source: { kind: 'typed', card: toCardDetails(values) } } : null),
  }));

  return (
    <Stack>
      <TestModeNotice />
      <CardForm form={form} hasCvv />
    </Stack>
  );
}
