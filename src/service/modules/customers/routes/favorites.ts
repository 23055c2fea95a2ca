import type { DishRef } from '../../../../domain/menu';
import { favoriteStatus, handleFavorite, listFavorites } from '../../../../wire/favorites';
import { answer, type Route } from '../../../platform/http/answer';
import { addFavorite, favoriteItems, isFavorite, removeFavorite } from '../saved/favorites';
import { dishView } from '../../catalog/routes/menu-view';

function refOf(id: string, type: number): DishRef {
  return { kind: type === 2 ? 'combo' : 'dish', id };
}

export const favoriteRoutes: Route[] = [
  answer(listFavorites, (_request, context) => favoriteItems(context).map(dishView)),

  answer(favoriteStatus, ({ menuId, type }, context) => isFavorite(context, refOf(menuId, type))),

  answer(handleFavorite, ({ handleType, id, type }, context) => {
    (handleType === 1 ? addFavorite : removeFavorite)(context, refOf(id, type));
    return true;
  }),
];
