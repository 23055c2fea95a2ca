import type { Dish } from '../../../domain/menu/menu';
import { getUpsells } from '../../../wire/catalog/upsells';
import type { Client } from '../client/client';
import { toDish } from './menu';

export async function fetchUpsells(client: Client, date: string): Promise<Dish[]> {
  const dishes = await client.call(getUpsells, { date }, { quiet: true, parallel: true });
  return dishes.map((sent) => toDish(client, sent));
}
