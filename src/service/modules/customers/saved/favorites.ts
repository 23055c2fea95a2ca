import type { DishRef } from '../../../../domain/menu/menu';
import type { CallContext } from '../../../context';
import { withLock } from '../../../platform/database/transactions';
import { Refusal } from '../../../platform/refusal';
import { itemOf } from '../../catalog/menu-index';
import type { MenuItem } from '../../catalog/restaurant-menu';
import { deleteFavorite, favoritesOf, insertFavorite } from '../store/favorites';
import { ownerOf } from './owner';

const MAX_FAVORITES = 100;

/** Newest first. One that has left the menu is kept, and shows again if it comes back. */
export async function favoriteItems(context: CallContext): Promise<MenuItem[]> {
  const { database, customerId } = ownerOf(context);
  return (await favoritesOf(database, customerId)).flatMap((ref) => itemOf(context, ref) ?? []);
}

/** False for a guest. */
export async function isFavorite({ database, caller }: CallContext, { kind, id }: DishRef): Promise<boolean> {
  const favorites = caller.customerId === null ? [] : await favoritesOf(database, caller.customerId);
  return favorites.some((each) => each.kind === kind && each.id === id);
}

export function addFavorite(context: CallContext, ref: DishRef): Promise<void> {
  const { merchantId, customerId } = ownerOf(context);
  if (!itemOf(context, ref))
    throw new Refusal('notFound', 'This item is no longer on the menu.', { reason: 'itemGone' });
  return withLock(context, merchantId, async (context) => {
    if (await isFavorite(context, ref)) return;
    if ((await favoriteItems(context)).length >= MAX_FAVORITES) {
      throw new Refusal('refused', `You can keep up to ${MAX_FAVORITES} favorites. Remove one to add another.`, {
        reason: 'favoritesFull',
        values: { limit: MAX_FAVORITES },
      });
    }
    await insertFavorite(context.database, customerId, ref);
  });
}

export function removeFavorite(context: CallContext, ref: DishRef): Promise<void> {
  const { database, customerId } = ownerOf(context);
  return deleteFavorite(database, customerId, ref);
}
