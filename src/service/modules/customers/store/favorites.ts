import type { Generated } from 'kysely';
import type { DishKind, DishRef } from '../../../../domain/menu/menu';
import type { Database } from '../../../platform/database/database';

interface Tables {
  favorites: { rowid: Generated<number>; customerId: string; kind: DishKind; itemId: string };
}

/** Newest first. */
export function favoritesOf(database: Database, customerId: string): Promise<DishRef[]> {
  return database
    .kysely<Tables>()
    .selectFrom('favorites')
    .select(['kind', 'itemId as id'])
    .where('customerId', '=', customerId)
    .orderBy('rowid', 'desc')
    .execute();
}

export async function insertFavorite(database: Database, customerId: string, { kind, id }: DishRef): Promise<void> {
  await database.kysely<Tables>().insertInto('favorites').values({ customerId, kind, itemId: id }).execute();
}

export async function deleteFavorite(database: Database, customerId: string, { kind, id }: DishRef): Promise<void> {
  await database
    .kysely<Tables>()
    .deleteFrom('favorites')
    .where((is) => is.and({ customerId, kind, itemId: id }))
    .execute();
}
