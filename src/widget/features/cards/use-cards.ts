import { fetchCards, type SavedCard } from '../../api/customers/saved-cards';
import { useQuery, type Query } from '../../blocks/async/use-query';
import cardText from '../../i18n/en/card-form.json';
import { useText } from '../../i18n/use-text';
import { cardCodecOf } from '../../state/checkout/card-codec';
import { useStorefront } from '../../state/context';

export function useCards(isWanted = true): Query<SavedCard[]> {
  const codec = cardCodecOf(useStorefront());
  return useQuery(String(isWanted), async (client) => (isWanted ? fetchCards(client, codec) : []));
}

/** Only the last four digits ever reach the page, whatever the service sent. */
export function maskOf({ number }: SavedCard): string {
  return `•••• •••• •••• ${number.slice(-4)}`;
}

/** "VISA •••• 4242". */
export function useCardName(): (card: SavedCard) => string {
  const t = useText(cardText);
  return ({ brand, number }) => `${t(`cardForm.brand.${brand}`)} •••• ${number.slice(-4)}`;
}
