import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadRestaurant } from '../../src/service/import/folder/load-restaurant';
import { menuItems } from '../../src/service/modules/catalog/restaurant-menu';
import type { Release } from './releases';

const MIGRATIONS = resolve('src/service/platform/database/migrations');

/** The SHA-256 of each migration's SQL, by its number. */
export async function migrationHashes() {
  const names = readdirSync(MIGRATIONS).filter((name) => !name.includes('.test.'));
  const modules = await Promise.all(names.map((name) => import(/* @vite-ignore */ `${MIGRATIONS}/${name}`)));
  const migrations = modules.flatMap(Object.values);
  return Object.fromEntries(
    migrations.map(({ number, sql }) => [number, createHash('sha256').update(sql).digest('hex')]),
  );
}

/** A release's folders as they load today. `prices` are cents, under the ids that carts and favourites hold. */
export async function loadFolders({ path }: Release) {
  const loaded = await Promise.all(
    readdirSync(path('restaurants')).map((name) => loadRestaurant(path('restaurants', name), {})),
  );
  const restaurants = loaded.flatMap(({ restaurant }) => restaurant ?? []);
  const prices = restaurants.flatMap(({ id, menu }) =>
    menuItems(menu).flatMap((item) => [
      [`${id} ${item.kind} ${item.id}`, item.priceCents],
      ...item.groups.flatMap((group) =>
        group.options.map((option) => [
          `${id} ${item.kind} ${item.id} > ${group.id} > ${option.id}`,
          option.priceCents,
        ]),
      ),
    ]),
  );
  return { restaurants, problems: loaded.flatMap(({ problems }) => problems), prices: Object.fromEntries(prices) };
}
