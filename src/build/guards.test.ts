import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { tempFolder, writeFiles } from '../../tests/support/restaurant-folder';
import { rewriteLibrary } from './rewrite-library';
import { stageChunks } from './stages';

function folderWith(files: Record<string, string>) {
  const { path, remove } = tempFolder();
  onTestFinished(remove);
  return writeFiles(path, files);
}

it('the build fails when a stage names a file that is gone', () => {
  expect(() => stageChunks({ cart: ['app/renamed.tsx'] })).toThrow('app/renamed.tsx, which is not there');
});

it.each([
  [/library\.js$/, /changed/, 'does not match'],
  [/moved\.js$/, /export/, 'No file matches'],
])('the build fails when a rewrite of %s finds no %s', async (files, pattern, message) => {
  const root = folderWith({ 'library.js': 'export const a = 1;' });
  const plugins = [rewriteLibrary('trial', files, [[pattern, '']])];
  const lib = { entry: 'library.js', formats: ['es' as const], fileName: 'out' };
  await expect(build({ root, configFile: false, logLevel: 'silent', plugins, build: { lib } })).rejects.toThrow(
    message,
  );
});

it('lint refuses an import against the order of modules, and a query outside a store', () => {
  const query = 'export const rows = (database) => database.kysely();';
  const refused = {
    'src/service/modules/catalog/up.js': "export { order } from '../ordering/order';",
    'src/service/modules/ordering/routes/up.js': "export { ledger } from '../../loyalty/ledger';",
    'src/service/modules/payments/adapter.js': "export { stripe } from '../../adapters/stripe/client';",
    'src/service/platform/module.js': "export { menu } from '../modules/catalog/menu';",
    'src/service/modules/ordering/query.js': query,
    'src/service/adapters/stripe/query.js': query,
  };
  const cwd = folderWith({
    '.oxlintrc.json': readFileSync('.oxlintrc.json', 'utf8'),
    ...refused,
    'src/service/modules/loyalty/down.js': "export { order } from '../ordering/order';",
    'src/service/modules/ordering/store/orders.js': query,
  });
  const { stdout } = spawnSync(resolve('node_modules/.bin/oxlint'), ['--format=json'], { cwd, encoding: 'utf8' });
  expect(
    JSON.parse(stdout)
      .diagnostics.map(({ filename }) => filename)
      .sort(),
  ).toEqual(Object.keys(refused).sort());
});
