import { Plus } from 'lucide-react';
import { useEffect, useImperativeHandle, useState, type ComponentType, type ReactNode } from 'react';
import { isDigits, toAscii } from '../../../domain/customer/typed-input';
import { Button } from '../../../ui/controls/button';
import { Select, TextField } from '../../../ui/controls/field';
import { Muted, Row, Stack } from '../../../ui/display/layout';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { Tag } from '../../../ui/display/tag';
import { useForm } from '../../../ui/controls/use-form';
import type { SavedCard } from '../../api/customers/saved-cards';
import type { CardEntryProps } from '../../blocks/payment/card-entry';
import { QueryView } from '../../blocks/async/query-view';
import { leaveFor } from '../../blocks/navigation/return-route';
import { TestModeNotice } from '../../blocks/payment/test-mode-notice';
import { cvvProblem } from '../../blocks/payment/use-card-form';
import cardText from '../../i18n/en/card-form.json';
import savedText from '../../i18n/en/saved.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { justSavedStore } from '../../state/session/just-saved-store';
import { useCardName, useCards } from './use-cards';

function ChosenCard({ card, ref, onFilledChange }: CardEntryProps & { card: SavedCard }): ReactNode {
  const t = useText(cardText);
  const form = useForm({ cvv: '' }, { cvv: (cvv) => cvvProblem(t, cvv) });
  const cvv = toAscii(form.values.cvv);
  const isFilled = cvv !== '';

  useEffect(() => onFilledChange(isFilled), [onFilledChange, isFilled]);
  useImperativeHandle(ref, () => ({
    async collect() {
      if (!form.validate()) return null;
      // A service that hands out whole numbers expects them back.
      const isWhole = card.number.length > 4 && isDigits(card.number);
      return { source: isWhole ? { kind: 'typed', card: { ...card, cvv } } : { kind: 'saved', cardId: card.id, cvv } };
    },
  }));

  return (
    <>
      <TextField {...form.field('cvv')} label={t('cardForm.cvv')} autoComplete="cc-csc" inputMode="numeric" />
      <TestModeNotice />
    </>
  );
}

interface SavedCardEntryProps extends CardEntryProps {
  /** Takes a card for this order only. */
  OtherCard: ComponentType<CardEntryProps>;
  /** Asks for the chosen card's security code, in place of our own field. */
  Chosen?: ComponentType<CardEntryProps & { card: SavedCard }>;
}

/** A logged-in customer's cards, with the default chosen. When they cannot be listed, another card still pays. */
export function SavedCardEntry({ OtherCard, Chosen = ChosenCard, ...entry }: SavedCardEntryProps): ReactNode {
  const t = useText(savedText);
  const storefront = useStorefront();
  const nameOf = useCardName();
  const query = useCards();
  const [chosenId, choose] = useState(() => justSavedStore(storefront).getState().cardId || null);
  useEffect(() => justSavedStore(storefront).setState({ cardId: '' }), [storefront]);
  const cards = query.data ?? [];
  const usual = cards.find((each) => each.isDefault) ?? cards[0];
  const card = chosenId === '' ? undefined : (cards.find((each) => each.id === chosenId) ?? usual);

  return (
    <Stack gap={12}>
      <QueryView query={query} skeleton={<Skeleton height={160} />}>
        {() => (
          <Stack gap={8}>
            {usual && (
              <Select label={t('cards.saved')} value={card?.id ?? ''} onChange={({ target }) => choose(target.value)}>
                {cards.map((each) => (
                  <option key={each.id} value={each.id}>
                    {nameOf(each)}
                  </option>
                ))}
                <option value="">{t('cards.other')}</option>
              </Select>
            )}
            <Row wrap gap={0} justify="space-between">
              {!usual && <Muted>{t('cards.empty')}</Muted>}
              {card?.isDefault && <Tag tone="accent">{t('cards.default')}</Tag>}
              <Button variant="link" icon={<Plus />} onClick={() => leaveFor(storefront, '/addCard')}>
                {t('cards.add')}
              </Button>
            </Row>
          </Stack>
        )}
      </QueryView>
      {card ? (
        <Chosen key={card.id} card={card} {...entry} />
      ) : (
        (query.data || !!query.error) && <OtherCard {...entry} />
      )}
    </Stack>
  );
}
