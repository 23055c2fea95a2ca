import { Heart } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { dishKey, type Dish } from '../../../domain/menu/menu';
import { IconButton } from '../../../ui/controls/icon-button';
import { fetchIsFavorite, setFavorite } from '../../api/customers/favorites';
import { useErrorToast } from '../../blocks/async/use-error-text';
import { useQuery } from '../../blocks/async/use-query';
import heartText from '../../i18n/en/heart.json';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { favoritesStore } from '../../state/menu/favorites-store';
import { showToast } from '../../state/shell/feedback-store';
import { sessionStore } from '../../state/session/session-store';
import { useName } from '../../i18n/use-name';

/** Fills at once, and goes back if the service refuses. `isListed` is for a dish that is known to be a favourite. */
export function FavoriteHeart({ dish, isListed }: { dish: Dish; isListed?: boolean }): ReactNode {
  const t = useText(heartText);
  const storefront = useStorefront();
  const nameOf = useName();
  const showError = useErrorToast();
  const isLoggedIn = useStore(sessionStore, (state) => state.token !== '');
  const { data } = useQuery(
    dishKey(dish) + isLoggedIn,
    async (client) => isListed ?? (isLoggedIn && fetchIsFavorite(client, dish)),
  );
  const [chosen, setChosen] = useState<boolean>();
  const writes = useRef(Promise.resolve());
  const isFavorite = chosen ?? data ?? !!isListed;

  function toggle(): void {
    if (!isLoggedIn) return showToast(storefront, { tone: 'info', text: t('heart.logIn') });
    setChosen(!isFavorite);
    // One after another, so that quick presses end as the heart shows.
    writes.current = writes.current
      .then(() => setFavorite(storefront.client, dish, !isFavorite))
      .then(
        () => favoritesStore(storefront).setState(({ revision }) => ({ revision: revision + 1 })),
        (error: unknown) => (setChosen(isFavorite), showError(error)),
      );
  }

  return (
    <IconButton label={t('heart.label', { name: nameOf(dish) })} aria-pressed={isFavorite} onClick={toggle}>
      <Heart style={isFavorite ? { color: 'var(--os-danger)', fill: 'currentColor' } : undefined} />
    </IconButton>
  );
}
