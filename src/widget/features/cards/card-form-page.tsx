import { useRef, type ComponentType, type ReactNode } from 'react';
import { saveCard, type SavedCard } from '../../api/customers/saved-cards';
import type { CardEntryHandle } from '../../blocks/payment/card-entry';
import { returnRoute } from '../../blocks/navigation/return-route';
import { SavedForm, SavedFormPage } from '../../blocks/forms/saved-form';
import { NO_CARD } from '../../blocks/payment/use-card-form';
import savedText from '../../i18n/en/saved.json';
import { useText } from '../../i18n/use-text';
import { cardCodecOf } from '../../state/checkout/card-codec';
import { useStorefront } from '../../state/context';
import { justSavedStore } from '../../state/session/just-saved-store';
import { navigate, type ScreenProps } from '../../state/shell/route-store';
import type { CardFieldsProps } from './typed-card-fields';
import { useCards } from './use-cards';

export function CardFormPage(props: ScreenProps & { Fields: ComponentType<CardFieldsProps> }): ReactNode {
  const { params, query, Fields } = props;
  const { id } = params;
  const t = useText(savedText);
  const storefront = useStorefront();
  const cards = useCards(!!id);
  const fields = useRef<CardEntryHandle>(null);
  const route = returnRoute(query);
  const leave = (): void => navigate(storefront, route ?? '/card');

  async function save(saved: SavedCard | undefined, isDefault: boolean): Promise<void> {
    const { source, finish } = (await fields.current?.collect()) ?? {};
    if (!source) return;
    const card: SavedCard = {
      ...NO_CARD,
      brand: 'other',
      id: '',
      ...saved,
      ...(source.kind === 'typed' && source.card),
      isDefault,
    };
    const hosted = source.kind === 'token' ? { token: source.token, finish } : undefined;
    const cardId = await saveCard(storefront.client, card, cardCodecOf(storefront), hosted);
    if (route) justSavedStore(storefront).setState({ cardId });
    leave();
  }

  return (
    <SavedFormPage title={t(id ? 'cards.edit' : 'cards.add')} query={cards} id={id} listRoute="/card" onBack={leave}>
      {(saved) => (
        <SavedForm key={id} wasDefault={saved?.isDefault} onSave={(isDefault) => save(saved, isDefault)}>
          <Fields ref={fields} saved={saved} />
        </SavedForm>
      )}
    </SavedFormPage>
  );
}
