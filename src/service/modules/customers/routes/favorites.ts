import type { DishRef } from '../../../../domain/menu/menu';
import type { SentReply } from '../../../../wire/call';
import { getDealDetail, getDealInfo } from '../../../../wire/catalog/dish-options';
import { favoriteStatus, handleFavorite, listFavorites } from '../../../../wire/customers/favorites';
import type { CallContext } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import { flagOf } from '../../../platform/http/wire-values';
import type { MenuItem } from '../../catalog/restaurant-menu';
import { requireItem } from '../../catalog/routes/menu';
import { comboGroupsView, dishView } from '../../catalog/routes/menu-view';
import { addFavorite, favoriteItems, isFavorite, removeFavorite } from '../saved/favorites';

function refOf(id: string, type: number): DishRef {
  return { kind: type === 2 ? 'combo' : 'dish', id };
}

async function comboDetail(context: CallContext, combo: MenuItem): Promise<SentReply<typeof getDealDetail>> {
  return { ...comboGroupsView(combo), isFavorites: flagOf(await isFavorite(context, combo)) };
}

export const favoriteRoutes: Route[] = [
  answer(listFavorites, async (_request, context) => (await favoriteItems(context)).map(dishView)),

  answer(favoriteStatus, ({ menuId, type }, context) => isFavorite(context, refOf(menuId, type))),

  answer(handleFavorite, async ({ handleType, id, type }, context) => {
    await (handleType === 1 ? addFavorite : removeFavorite)(context, refOf(id, type));
    return true;
  }),

  // These two are here, and not with the menu, because their replies say whether the combo is a favourite.
  answer(getDealDetail, ({ id }, context) => comboDetail(context, requireItem(context, 'combo', id))),

  answer(getDealInfo, async ({ id }, context) => {
    const combo = requireItem(context, 'combo', id);
    return { ...dishView(combo), ...(await comboDetail(context, combo)) };
  }),
];
