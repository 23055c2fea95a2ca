import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { SqliteFile } from './sqlite-file';

/** The copy gets its name only once it is whole, so that a failed backup cannot pass for a good one. */
export function copyDatabase(source: string, target: string): void {
  const partial = `${target}.partial`;
  writeFileSync(partial, '', { mode: 0o600 });
  const file = new SqliteFile(source);
  try {
    file.run('VACUUM INTO ?', [partial]);
    renameSync(partial, target);
  } finally {
    file.close();
    rmSync(partial, { force: true });
  }
}
