import type { InferInput } from 'valibot';
import type { Banner, OptionGroup } from '../../../../domain/menu/menu';
import { namesOf } from '../../../../domain/menu/names';
import type { optionGroup } from '../../../../wire/catalog/dish-options';
import type { dish } from '../../../../wire/catalog/menu';
import type { MenuItem } from '../restaurant-menu';
import { dishTypeOf, flagOf } from '../../../platform/http/wire-values';

export function bannerView({ id, title, pictureUrl }: Banner): { id: string; title: string; picurl: string } {
  return { id, title, picurl: pictureUrl };
}

export function dishView(item: MenuItem): InferInput<typeof dish> {
  return {
    id: item.id,
    parentId: item.categoryId,
    ...namesOf(item),
    desc: item.description,
    price: item.priceCents,
    picurl: item.pictureUrl,
    dishType: dishTypeOf(item.kind),
    soldOut: flagOf(item.soldOut),
    tags: item.tags,
    hasOptions: flagOf(item.hasOptions),
    servedHours: item.servedHours?.map((ranges) => [...ranges]),
    noticeMinutes: item.noticeMinutes,
    onlyFor: item.onlyFor,
  };
}

export function groupView(group: OptionGroup): InferInput<typeof optionGroup> {
  const { id, control, min, max, options } = group;
  return {
    id,
    ...namesOf(group),
    type: control === 'toggle' ? 0 : 1,
    minOption: min,
    maxOption: max,
    dishesList: options.map((option) => ({
      id: option.id,
      ...namesOf(option),
      price: option.priceCents,
      soldOut: flagOf(option.soldOut),
    })),
  };
}

export function comboGroupView(group: OptionGroup): InferInput<typeof optionGroup> {
  return { ...groupView(group), itemQuantity: group.max };
}
