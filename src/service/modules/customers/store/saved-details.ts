import type { Generated } from 'kysely';
import type { Database } from '../../../platform/database/database';

export type SavedTable = 'savedCards' | 'savedAddresses';

export type Saved<Details> = Details & { id: string; isDefault: boolean };

interface Entry {
  rowid: Generated<number>;
  id: string;
  customerId: string;
  isDefault: Generated<number>;
  details: string;
}

interface Tables {
  savedCards: Entry;
  /** The database reads `positionExpiresAt` out of `details`. */
  savedAddresses: Entry & { positionExpiresAt: Generated<number | null> };
}

/** The default first, then the newest. */
export async function listSaved<Details>(
  database: Database,
  table: SavedTable,
  customerId: string,
): Promise<Saved<Details>[]> {
  const rows = await database
    .kysely<Tables>()
    .selectFrom(table)
    .select(['id', 'isDefault', 'details'])
    .where('customerId', '=', customerId)
    .orderBy('isDefault', 'desc')
    .orderBy('rowid', 'desc')
    .execute();
  return rows.map(({ id, isDefault, details }) => ({
    ...(JSON.parse(details) as Details),
    id,
    isDefault: isDefault === 1,
  }));
}

export async function insertSaved(
  database: Database,
  table: SavedTable,
  entry: { id: string; customerId: string },
  details: object,
): Promise<void> {
  await database
    .kysely<Tables>()
    .insertInto(table)
    .values({ ...entry, details: JSON.stringify(details) })
    .execute();
}

export async function updateSaved(database: Database, table: SavedTable, id: string, details: object): Promise<void> {
  await database
    .kysely<Tables>()
    .updateTable(table)
    .set({ details: JSON.stringify(details) })
    .where('id', '=', id)
    .execute();
}

export async function deleteSaved(database: Database, table: SavedTable, id: string): Promise<void> {
  await database.kysely<Tables>().deleteFrom(table).where('id', '=', id).execute();
}

export async function markDefault(
  database: Database,
  table: SavedTable,
  customerId: string,
  id: string,
): Promise<void> {
  await database
    .kysely<Tables>()
    .updateTable(table)
    .set((is) => ({ isDefault: is.case().when('id', '=', id).then(1).else(0).end() }))
    .where('customerId', '=', customerId)
    .execute();
}

export async function erasePositionsExpiredBy(database: Database, now: number): Promise<void> {
  const tables = database.kysely<Tables>();
  const rows = await tables
    .selectFrom('savedAddresses')
    .select(['id', 'details'])
    .where('positionExpiresAt', '<=', now)
    .execute();
  for (const row of rows) {
    const details = JSON.stringify({ ...(JSON.parse(row.details) as object), position: null, positionExpiresAt: null });
    // Matching the old details too leaves alone an address that was edited meanwhile.
    await tables
      .updateTable('savedAddresses')
      .set({ details })
      .where((is) => is.and(row))
      .execute();
  }
}
