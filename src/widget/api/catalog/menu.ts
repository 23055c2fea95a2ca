import type { InferOutput } from 'valibot';
import type { Category, Dish, DishKind, DishTerms } from '../../../domain/menu/menu';
import { namesOf } from '../../../domain/menu/names';
import { getDealList, getMenuTree, getSignatureList, type dish, type dishTerms } from '../../../wire/catalog/menu';
import type { Client } from '../client/client';
import { foreignUrl } from '../client/foreign-url';

function toDishKind(dishType: number): DishKind {
  return dishType === 2 ? 'combo' : 'dish';
}

export function toDishType(kind: DishKind): 1 | 2 {
  return kind === 'combo' ? 2 : 1;
}

export function toTerms(sent: InferOutput<typeof dishTerms>): DishTerms {
  return {
    ...(sent.servedHours && { servedHours: sent.servedHours }),
    ...(sent.noticeMinutes && sent.noticeMinutes > 0 && { noticeMinutes: sent.noticeMinutes }),
    ...((sent.onlyFor === 'pickup' || sent.onlyFor === 'delivery') && { onlyFor: sent.onlyFor }),
  };
}

export function toDish(client: Client, sent: InferOutput<typeof dish>, defaults?: Partial<Dish>): Dish {
  return {
    kind: sent.dishType ? toDishKind(sent.dishType) : (defaults?.kind ?? 'dish'),
    id: sent.id,
    categoryId: sent.parentId || (defaults?.categoryId ?? ''),
    ...namesOf(sent),
    description: sent.desc,
    priceCents: Math.round(sent.price),
    pictureUrl: foreignUrl(client, sent.picurl),
    soldOut: sent.soldOut === 1,
    tags: sent.tags,
    hasOptions: sent.hasOptions === undefined ? null : sent.hasOptions === 1,
    ...(sent.fromPrice === 1 && { isFromPrice: true }),
    ...toTerms(sent),
  };
}

/** `date` is a wire time, or empty for now. */
export async function fetchCategories(client: Client, date: string): Promise<Category[]> {
  const tree = await client.call(
    getMenuTree,
    { domainName: client.identity.domainName, date, allHours: 1 },
    { quiet: true, cache: true },
  );
  return tree
    .filter(({ dishes }) => dishes.length > 0)
    .map(({ id, dishes, ...names }) => ({
      id,
      ...names,
      dishes: dishes.map((sent) => toDish(client, sent, { categoryId: id })),
    }));
}

export async function fetchCombos(client: Client): Promise<Dish[]> {
  const combos = await client.call(getDealList, {}, { quiet: true, cache: true });
  return combos.map((sent) => toDish(client, sent, { kind: 'combo' }));
}

export async function fetchSignatureDishes(client: Client, merchantId: string, date: string): Promise<Dish[]> {
  const dishes = await client.call(getSignatureList, { merchantId, date }, { quiet: true, cache: true });
  return dishes.map((sent) => toDish(client, sent));
}
