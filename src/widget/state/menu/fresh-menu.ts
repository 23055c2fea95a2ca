import { dishKey, type Dish } from '../../../domain/menu/menu';
import { withFirstDishes } from '../../api/catalog/first-dishes';
import { cartStore } from '../cart/cart-store';
import { showToast } from '../shell/feedback-store';
import type { MenuState } from './menu-store';
import { routeStore } from '../shell/route-store';
import { cachedMenuSlot, type MenuCache } from './cached-menu-store';
import type { Storefront } from '../storefront';
import { changeCart } from '../cart/cart';
import { restoreRestocked } from '../cart/restock';

/** The storage is the host site's, and the first screens are all that a repeat visit needs. */
export const MAX_CACHED_DISHES = 150;
export const MAX_CACHED_CHARACTERS = 100_000;

function cacheMenu(storefront: Storefront): void {
  const replies = withFirstDishes(storefront.client.cachedReplies, MAX_CACHED_DISHES);
  const saved: MenuCache = { savedAt: Date.now(), replies };
  cachedMenuSlot(storefront).write(JSON.stringify(saved).length <= MAX_CACHED_CHARACTERS ? saved : undefined);
}

function repriceCart(storefront: Storefront, dishes: Dish[]): void {
  const { lines } = cartStore(storefront).getState();
  if (lines.length === 0) return;
  const prices = new Map(dishes.map((dish) => [dishKey(dish), dish.priceCents]));
  const today = (dish: (typeof lines)[number]['dish']): number => prices.get(dishKey(dish)) ?? dish.priceCents;
  if (lines.every(({ dish }) => today(dish) === dish.priceCents)) return;
  changeCart(storefront, (cart) =>
    cart.map((line) => ({ ...line, dish: { ...line.dish, priceCents: today(line.dish) } })),
  );
  showToast(storefront, { tone: 'info', code: 'repriced' });
}

/** Runs as each part of the menu arrives. Only what has just arrived may change a price. */
export function followMenu(storefront: Storefront, { categories, combos }: MenuState, before: MenuState): void {
  cacheMenu(storefront);

  const newDishes = categories === before.categories ? [] : (categories ?? []).flatMap(({ dishes }) => dishes);
  const newCombos = combos === before.combos && before.categories ? [] : (combos ?? []);
  const arrived = [...newDishes, ...newCombos];
  // At checkout a payment may be under way, and the service asks before it changes a total.
  if (routeStore(storefront).getState().location.split('?')[0] === '/') repriceCart(storefront, arrived);
  // If this fails, the lines stay as they are until the next menu.
  restoreRestocked(storefront, arrived).catch(() => {});
}
