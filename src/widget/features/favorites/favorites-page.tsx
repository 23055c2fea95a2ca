import { Heart } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { itemCount } from '../../../domain/menu/cart';
import { dishKey, type Dish } from '../../../domain/menu/menu';
import { Button } from '../../../ui/controls/button';
import { List, ListRow } from '../../../ui/display/list';
import { Picture } from '../../../ui/display/picture';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { fetchFavorites } from '../../api/customers/favorites';
import { NothingYet } from '../../blocks/async/nothing-yet';
import { QueryView } from '../../blocks/async/query-view';
import { useQuery } from '../../blocks/async/use-query';
import { AccountPage } from '../../blocks/forms/account-page';
import { useServedText } from '../../blocks/order/served-hours';
import { usePriceText } from '../../blocks/order/use-price-text';
import { useText } from '../../i18n/use-text';
import { cartStore } from '../../state/cart/cart-store';
import { useStore, useStorefront } from '../../state/context';
import { favoritesStore } from '../../state/menu/favorites-store';
import { openDialog } from '../../state/shell/dialog-store';
import { FavoriteHeart } from './favorite-heart';
import { useName } from '../../i18n/use-name';
import historyText from '../../i18n/en/history.json';
import menuText from '../../i18n/en/menu.json';

export function FavoritesPage(): ReactNode {
  const t = useText(historyText);
  const menu = useText(menuText);
  const storefront = useStorefront();
  const nameOf = useName();
  const priceText = usePriceText();
  const servedText = useServedText();
  const query = useQuery('favorites', fetchFavorites);
  const { reload } = query;
  useEffect(() => favoritesStore(storefront).subscribe(reload), [storefront, reload]);
  const count = useStore(cartStore, ({ lines }) => itemCount(lines));

  const cart = count > 0 && (
    <Button small onClick={() => openDialog(storefront, { kind: 'cart' })}>
      {t('favorites.cart', { count })}
    </Button>
  );
  const row = (dish: Dish): ReactNode => (
    <ListRow
      key={dishKey(dish)}
      leading={<Picture src={dish.pictureUrl} seed={dish.name} size={64} />}
      title={nameOf(dish)}
      detail={
        dish.soldOut
          ? menu('menu.soldOut')
          : [priceText(dish), dish.servedHours && servedText(dish.servedHours)].filter(Boolean).join(' · ')
      }
      actions={<FavoriteHeart dish={dish} isListed />}
      onClick={dish.soldOut ? undefined : () => openDialog(storefront, { kind: 'dish', dish })}
    />
  );
  return (
    <AccountPage title={t('favorites.title')} action={cart}>
      <QueryView query={query} skeleton={<Skeleton height={264} />}>
        {(dishes) =>
          dishes.length > 0 ? (
            <List>{dishes.map(row)}</List>
          ) : (
            <NothingYet icon={<Heart />}>{t('favorites.empty')}</NothingYet>
          )
        }
      </QueryView>
    </AccountPage>
  );
}
