import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteFile } from './sqlite-file';

/** Time for a process that is stopping to let go. */
const WAIT_MS = 1000;

/**
 * Keeps a second service off a data folder, where each would settle the other's payments in flight. The lock is a
 * transaction left open on an empty database, which the system releases however the process ends. Returns its release.
 */
export function lockDataFolder(dataFolder: string): () => void {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  let lock: SqliteFile | undefined;
  try {
    lock = new SqliteFile(join(dataFolder, 'serve.lock'));
    lock.exec(`PRAGMA busy_timeout = ${WAIT_MS}; BEGIN IMMEDIATE`);
    return lock.close.bind(lock);
  } catch (error) {
    lock?.close();
    if (!/locked|busy/i.test((error as Error).message)) throw error;
    throw new Error('Another service is using it. Stop that one, or name another folder with --data.', {
      cause: error,
    });
  }
}
