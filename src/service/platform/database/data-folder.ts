import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { migrate } from './migrate';
import { SqliteFile } from './sqlite-file';

export const DEFAULT_DATA_FOLDER = '.data';

export function databasePath(dataFolder: string): string {
  return join(dataFolder, 'storefront.db');
}

/** Opens the folder's database, making and upgrading it as needed. It holds customers' details, so it is private. */
export function openDataFolder(dataFolder: string): SqliteFile {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const file = new SqliteFile(databasePath(dataFolder));
  migrate(file);
  return file;
}
