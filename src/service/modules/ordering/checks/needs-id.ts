import type { CartLine } from '../../../../domain/menu/cart';
import { chosenOptions } from '../../../../domain/menu/options';
import type { CallContext } from '../../../context';
import { itemOf } from '../../catalog/menu-index';

/** A beer needs it as a combo's pick too. */
export function needsId(context: CallContext, line: CartLine): boolean {
  const item = itemOf(context, line.dish);
  const picks = chosenOptions(line.options, item?.groups ?? []);
  return [item, ...picks.map(({ dishId }) => dishId && itemOf(context, { kind: 'dish', id: dishId }))].some(
    (each) => each && each.needsId,
  );
}
