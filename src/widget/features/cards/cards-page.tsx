import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { deleteCard, saveCard, type SavedCard } from '../../api/customers/saved-cards';
import { SavedActions } from '../../blocks/forms/saved-actions';
import { SavedListPage } from '../../blocks/forms/saved-list-page';
import { useChange } from '../../blocks/async/use-change';
import cardText from '../../i18n/en/card-form.json';
import savedText from '../../i18n/en/saved.json';
import { useText } from '../../i18n/use-text';
import { cardCodecOf } from '../../state/checkout/card-codec';
import { useStorefront } from '../../state/context';
import styles from './card-face.module.css';
import { maskOf, useCardName, useCards } from './use-cards';

function CardFace({ card }: { card: SavedCard }): ReactNode {
  const t = useText(cardText);
  return (
    <div className={styles.face} data-brand={card.brand}>
      <b>{t(`cardForm.brand.${card.brand}`)}</b>
      <p>{maskOf(card)}</p>
      <span>{card.holder}</span>
      <span>{card.expiry.replace(/^../, '$&/')}</span>
    </div>
  );
}

export function CardsPage(): ReactNode {
  const t = useText(savedText);
  const codec = cardCodecOf(useStorefront());
  const nameOf = useCardName();
  const query = useCards();
  const change = useChange(query.reload);
  return (
    <SavedListPage
      title={t('cards.title')}
      query={query}
      empty={{ icon: <CreditCard />, text: t('cards.empty') }}
      add={{ label: t('cards.add'), route: '/addCard' }}
    >
      {(card) => (
        <>
          <CardFace card={card} />
          <SavedActions
            name={nameOf(card)}
            defaultTag={card.isDefault && t('cards.default')}
            editRoute={`/editCard/${encodeURIComponent(card.id)}`}
            onMakeDefault={() => change((client) => saveCard(client, { ...card, isDefault: true }, codec))}
            onDelete={() => change((client) => deleteCard(client, card.id))}
          />
        </>
      )}
    </SavedListPage>
  );
}
