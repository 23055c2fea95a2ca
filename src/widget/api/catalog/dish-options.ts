import type { InferOutput } from 'valibot';
import type { Dish, DishRef, OptionGroup } from '../../../domain/menu/menu';
import { namesOf } from '../../../domain/menu/names';
import { getDealDetail, getDealInfo, getDishesTree, type optionGroup } from '../../../wire/catalog/dish-options';
import type { Client } from '../client/client';
import { toDish } from './menu';

const QUIETLY = { quiet: true, parallel: true };

function toGroup(sent: InferOutput<typeof optionGroup>, exactCount?: number): OptionGroup {
  return {
    id: sent.id,
    ...namesOf(sent),
    control: sent.type === 0 ? 'toggle' : 'stepper',
    min: exactCount ?? sent.minOption,
    max: exactCount ?? sent.maxOption,
    options: sent.dishesList.map(({ id, price, soldOut, ...option }) => ({
      id,
      ...namesOf(option),
      priceCents: Math.round(price),
      soldOut: soldOut === 1,
    })),
  };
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
  return combo?.itemList.map((group) => toGroup(group, group.itemQuantity)) ?? [];
}

export async function fetchCombo(client: Client, id: string): Promise<Dish | null> {
  const combo = await client.call(getDealInfo, { id });
  return combo ? toDish(client, combo, { kind: 'combo' }) : null;
}
