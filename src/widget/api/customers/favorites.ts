import type { Dish, DishRef } from '../../../domain/menu/menu';
import { favoriteStatus, handleFavorite, listFavorites } from '../../../wire/customers/favorites';
import type { Client } from '../client/client';
import { toDish, toDishType } from '../catalog/menu';

export async function fetchFavorites(client: Client): Promise<Dish[]> {
  return (await client.call(listFavorites, {}, { quiet: true })).map((sent) => toDish(client, sent));
}

export async function fetchIsFavorite(client: Client, { kind, id }: DishRef): Promise<boolean> {
  const request = { menuId: id, type: toDishType(kind) };
  return (await client.call(favoriteStatus, request, { quiet: true, parallel: true })) ?? false;
}

export async function setFavorite(client: Client, { kind, id }: DishRef, isFavorite: boolean): Promise<void> {
  await client.call(handleFavorite, { handleType: Number(isFavorite), id, type: toDishType(kind) }, { quiet: true });
}
