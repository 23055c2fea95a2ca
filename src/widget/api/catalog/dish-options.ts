import type { InferOutput } from 'valibot';
import { namesOf } from '../../../domain/menu/names';
import type { Dish, DishRef, MenuOption, OptionGroup } from '../../../domain/menu/menu';
import { getDealDetail, getDealInfo, getDishesTree, type optionGroup } from '../../../wire/catalog/dish-options';
import type { Client } from '../client/client';
import { toDish, toTerms } from './menu';

const QUIETLY = { quiet: true, parallel: true };

type SentGroup = InferOutput<typeof optionGroup>;

function toOption(sent: SentGroup['dishesList'][number]): MenuOption {
  const { id, tags, sizePrices } = sent;
  return {
    id,
    ...namesOf(sent),
    priceCents: Math.round(sent.price),
    soldOut: sent.soldOut === 1,
    ...(sent.isDefault === 1 && { isDefault: true }),
    ...(tags && { tags }),
    ...(sizePrices && {
      centsBySize: Object.fromEntries(sizePrices.map((each) => [each.sizeId, Math.round(each.price)])),
    }),
    ...toTerms(sent),
  };
}

function toGroup(sent: SentGroup, exactCount?: number): OptionGroup {
  const { halfPrice, freeCount, sizeGroupId, onlyWith } = sent;
  return {
    id: sent.id,
    ...namesOf(sent),
    control: sent.type === 0 ? 'toggle' : 'stepper',
    min: exactCount ?? (onlyWith ?? sent).minOption,
    max: exactCount ?? sent.maxOption,
    options: sent.dishesList.map(toOption),
    ...(sent.isSize === 1 && { isSize: true }),
    ...(halfPrice !== undefined && { halfBasisPoints: halfPrice }),
    ...(freeCount && { free: freeCount }),
    ...(sizeGroupId && { sizeGroupId }),
    ...(onlyWith && { onlyWith: { groupId: onlyWith.groupId, ids: onlyWith.optionIds, count: onlyWith.count } }),
  };
}

/** Each part is followed by the groups that hang on its picks. */
function toComboGroups(parts: SentGroup[], pickGroups: SentGroup[] = []): OptionGroup[] {
  return parts.flatMap((part) => {
    const ids = new Set<string | undefined>([part.id]);
    const own = pickGroups.filter(({ id, onlyWith }) => ids.has(onlyWith?.groupId) && ids.add(id));
    return [toGroup(part, part.itemQuantity), ...own.map((group) => ({ ...toGroup(group), isOfPick: true }))];
  });
}

export async function fetchOptionGroups(
  client: Client,
  { kind, id }: DishRef,
  merchantId: string,
): Promise<OptionGroup[]> {
  if (kind === 'dish') {
    const groups = await client.call(getDishesTree, { menuId: id, merchantId }, QUIETLY);
    return groups.map((group) => toGroup(group));
  }
  const combo = await client.call(getDealDetail, { id }, QUIETLY);
  return combo ? toComboGroups(combo.itemList, combo.pickGroups) : [];
}

export async function fetchCombo(client: Client, id: string): Promise<Dish | null> {
  const combo = await client.call(getDealInfo, { id });
  return combo ? toDish(client, combo, { kind: 'combo' }) : null;
}
