import type { DishRef } from '../../../../domain/menu';
import type { CallContext } from '../../../context';
import { itemOf } from '../../catalog/menu-index';
import { Refusal } from '../../../platform/refusal';
import type { MenuItem } from '../../catalog/restaurant-menu';
import { ownerOf } from './owner';

const MAX_FAVORITES = 100;

const ONE = 'favorites WHERE customer_id = ? AND kind = ? AND item_id = ?';

/** Newest first. One that has left the menu is kept, and shows again if it comes back. */
export function favoriteItems(context: CallContext): MenuItem[] {
  const { database, customerId } = ownerOf(context);
  return database
    .all<DishRef>('SELECT kind, item_id AS id FROM favorites WHERE customer_id = ? ORDER BY rowid DESC', [customerId])
    .flatMap((ref) => itemOf(context, ref) ?? []);
}

/** False for a guest. */
export function isFavorite({ database, caller }: CallContext, { kind, id }: DishRef): boolean {
  return caller.customerId !== null && !!database.get(`SELECT 1 FROM ${ONE}`, [caller.customerId, kind, id]);
}

export function addFavorite(context: CallContext, ref: DishRef): void {
  const { database, customerId } = ownerOf(context);
  if (!itemOf(context, ref)) throw new Refusal('notFound', 'This item is no longer on the menu.');
  if (isFavorite(context, ref)) return;
  if (favoriteItems(context).length >= MAX_FAVORITES) {
    throw new Refusal('refused', `You can keep up to ${MAX_FAVORITES} favorites. Remove one to add another.`);
  }
  database.insert('favorites', { customer_id: customerId, kind: ref.kind, item_id: ref.id });
}

export function removeFavorite(context: CallContext, { kind, id }: DishRef): void {
  const { database, customerId } = ownerOf(context);
  database.run(`DELETE FROM ${ONE}`, [customerId, kind, id]);
}
