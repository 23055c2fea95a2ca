import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { copyDatabase } from '../../platform/database/copy-database';
import { databasePath, DEFAULT_DATA_FOLDER } from '../../platform/database/data-folder';
import { CommandError, UsageError, type Command } from './command';

export const backup: Command = {
  usage: 'backup FILE [--data DIR]',
  summary: 'Copies the database to FILE. Safe while the service is running.',
  run(args) {
    const options = { data: { type: 'string', default: DEFAULT_DATA_FOLDER } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const [target] = positionals;
    if (!target || positionals.length > 1) throw new UsageError('Name one file to write.');
    const source = databasePath(values.data);
    if (!existsSync(source)) throw new CommandError(`There is no database at ${source}. Name its folder with --data.`);
    if (existsSync(target)) throw new CommandError(`${target} already exists. Choose another name.`);
    try {
      copyDatabase(source, target);
    } catch (error) {
      throw new CommandError(`Could not write ${target}: ${(error as Error).message}`);
    }
    console.log(`Copied ${source} to ${target}`);
    return 0;
  },
};
