import { MINUTE_MS } from '../../../../domain/time/merchant-time';
import {
  kitchenDelay,
  kitchenPause,
  kitchenSoldOut,
  kitchenStock,
  type StockSection,
} from '../../../../wire/staff/kitchen-controls';
import type { CallContext } from '../../../context';
import type { Route } from '../../../platform/http/answer';
import { Refusal } from '../../../platform/refusal';
import { answerStaff } from '../answer-staff';
import { changeControls } from '../../catalog/controls/controls';
import { stockOf } from '../../catalog/controls/stock';

function stock({ restaurant, memo }: CallContext): StockSection[] {
  const menu = restaurant.controlled?.menuInFiles ?? restaurant.menu;
  return memo.of(menu, 'stock', () => stockOf(menu));
}

export const controlRoutes: Route[] = [
  answerStaff(kitchenPause, ({ isPaused, minutes }, context) => {
    // On a whole minute, so that the time shown to staff and to customers is when it really ends.
    const until = minutes > 0 ? (Math.ceil(context.now() / MINUTE_MS) + minutes) * MINUTE_MS : null;
    return changeControls(context, () => ({ pause: isPaused ? { until } : null }));
  }),

  answerStaff(kitchenDelay, ({ extraMinutes }, context) => changeControls(context, () => ({ extraMinutes }))),

  answerStaff(kitchenStock, (_request, context) => stock(context)),

  answerStaff(kitchenSoldOut, ({ key, isSoldOut }, context) => {
    const onMenu = new Set(stock(context).flatMap(({ entries }) => entries.map((entry) => entry.key)));
    if (!onMenu.has(key)) throw new Refusal('notFound', 'This item is no longer on the menu.', { reason: 'itemGone' });
    return changeControls(context, ({ soldOutKeys }) => {
      const others = soldOutKeys.filter((each) => each !== key && onMenu.has(each));
      return { soldOutKeys: isSoldOut ? [...others, key] : others };
    });
  }),
];
