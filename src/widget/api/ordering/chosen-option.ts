import type { InferOutput } from 'valibot';
import type { ChosenOption, OptionRef } from '../../../domain/menu/cart';
import { namesOf } from '../../../domain/menu/names';
import type { choiceMarks } from '../../../wire/ordering/line-options';

export function toChosenOption(
  sent: OptionRef & InferOutput<typeof choiceMarks>,
  count: number,
  priceCents: number,
): ChosenOption {
  const { groupId, id, group, side, tags } = sent;
  return {
    groupId,
    id,
    ...namesOf(sent),
    count,
    priceCents,
    ...(group && { group }),
    ...((side === 'left' || side === 'right') && { side }),
    ...(sent.isSize === 1 && { isSize: true }),
    ...(tags && { tags }),
  };
}
