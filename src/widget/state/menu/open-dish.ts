import { lineKey, type CartLine } from '../../../domain/menu/cart';
import type { Dish, DishKind } from '../../../domain/menu/menu';
import { fetchCombo } from '../../api/catalog/dish-options';
import { openDialog } from '../shell/dialog-store';
import { menuStore } from './menu-store';
import type { Storefront } from '../storefront';

function listedDishes(storefront: Storefront): Dish[] {
  const { categories, combos } = menuStore(storefront).getState();
  return [...(categories ?? []).flatMap(({ dishes }) => dishes), ...(combos ?? [])];
}

function menuSettled(storefront: Storefront): Promise<void> {
  const store = menuStore(storefront);
  return new Promise((resolve) => {
    const check = (): void => {
      const { categories, hasFailed } = store.getState();
      if (!categories && !hasFailed) return;
      stop();
      resolve();
    };
    const stop = store.subscribe(check);
    check();
  });
}

/** Opens a dish, or else a combo, once the menu is there. False when the id is neither. */
export async function openDishById(
  storefront: Storefront,
  id: string,
  kind?: DishKind,
  editKey?: string,
): Promise<boolean> {
  await menuSettled(storefront);
  const dish =
    listedDishes(storefront).find((each) => each.id === id && each.kind === (kind ?? each.kind)) ??
    (kind === 'dish' ? null : await fetchCombo(storefront.client, id).catch(() => null));
  if (dish) openDialog(storefront, { kind: 'dish', dish, editKey });
  return dish !== null;
}

/** Reopens a cart line, with today's name and price if the menu still lists its dish. */
export function editLine(storefront: Storefront, line: CartLine): void {
  const listed = listedDishes(storefront).find(({ kind, id }) => kind === line.dish.kind && id === line.dish.id);
  const dish = listed ?? { ...line.dish, soldOut: false, tags: [], hasOptions: null };
  openDialog(storefront, { kind: 'dish', dish, editKey: lineKey(line) });
}
