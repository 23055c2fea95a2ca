import type { InferInput } from 'valibot';
import { namesOf } from '../../../../domain/menu/names';
import type { Banner, MenuOption, OptionGroup } from '../../../../domain/menu/menu';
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
    fromPrice: item.isFromPrice ? 1 : undefined,
    servedHours: item.servedHours?.map((ranges) => [...ranges]),
    noticeMinutes: item.noticeMinutes,
    onlyFor: item.onlyFor,
  };
}

type GroupView = InferInput<typeof optionGroup>;

function optionView(option: MenuOption): NonNullable<GroupView['dishesList']>[number] {
  const { centsBySize } = option;
  return {
    id: option.id,
    ...namesOf(option),
    price: option.priceCents,
    soldOut: flagOf(option.soldOut),
    isDefault: option.isDefault ? 1 : undefined,
    tags: option.tags,
    sizePrices: centsBySize && Object.entries(centsBySize).map(([sizeId, price]) => ({ sizeId, price })),
    servedHours: option.servedHours?.map((ranges) => [...ranges]),
    noticeMinutes: option.noticeMinutes,
    onlyFor: option.onlyFor,
  };
}

export function groupView(group: OptionGroup): GroupView {
  const { id, control, min, max, options, onlyWith } = group;
  return {
    id,
    ...namesOf(group),
    type: control === 'toggle' ? 0 : 1,
    minOption: onlyWith ? 0 : min,
    maxOption: max,
    dishesList: options.map(optionView),
    isSize: group.isSize ? 1 : undefined,
    halfPrice: group.halfBasisPoints,
    freeCount: group.free,
    sizeGroupId: group.sizeGroupId,
    onlyWith: onlyWith && { groupId: onlyWith.groupId, optionIds: onlyWith.ids, count: onlyWith.count, minOption: min },
  };
}

export function comboGroupsView({ groups }: MenuItem): { itemList: GroupView[]; pickGroups?: GroupView[] } {
  const pickGroups = groups.filter(({ isOfPick }) => isOfPick).map(groupView);
  const parts = groups.filter(({ isOfPick }) => !isOfPick);
  return {
    itemList: parts.map((part) => ({ ...groupView(part), itemQuantity: part.max })),
    ...(pickGroups.length > 0 && { pickGroups }),
  };
}
