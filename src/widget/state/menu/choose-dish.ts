import type { Dish } from '../../../domain/menu/menu';
import { loadChunk } from '../../platform/chunks';
import { openDialog } from '../shell/dialog-store';
import { menuStore } from './menu-store';
import { cachedMenuStore } from './cached-menu-store';
import type { Storefront } from '../storefront';
import { reportFailedChunk } from '../shell/report';

/** Opens a dish. While its card may be from the cached menu, it waits for today's and opens the dish from there. */
export function chooseDish(storefront: Storefront, dish: Dish): void {
  const { categories, signatureDishes, combos } = menuStore(storefront).getState();
  const mayBeCached = cachedMenuStore(storefront).getState().menu && !(categories && signatureDishes && combos);
  if (!mayBeCached) return openDialog(storefront, { kind: 'dish', dish });
  loadChunk(() => import('./open-dish'))
    .then(({ openDishById }) => openDishById(storefront, dish.id, dish.kind))
    .catch((error: unknown) => reportFailedChunk(storefront, error));
}
