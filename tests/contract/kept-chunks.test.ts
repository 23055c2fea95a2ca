import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { keepChunks } from '../../src/service/modules/site/kept-chunks';
import { tempFolder, writeFiles } from '../support/restaurant-folder';
import { startService } from '../support/test-service';

it('serves the chunks of the build before an upgrade, and lets much older ones go', async () => {
  const { path, remove } = tempFolder();
  onTestFinished(remove);
  const keptChunksFolder = join(path, 'kept');
  for (const [name, month] of Object.entries({ oldest: 0, previous: 4, current: 8 })) {
    const built = writeFiles(join(path, name), { [`${name}.js`]: `// ${name}` });
    keepChunks(built, keptChunksFolder, Date.UTC(2026, month));
  }
  const { fetch } = await startService({ keptChunksFolder });
  const response = await fetch('/assets/previous.js');
  expect(await response.text()).toBe('// previous');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'cache-control': expect.stringContaining('immutable'),
    'content-type': expect.stringContaining('text/javascript'),
  });
  expect((await fetch('/assets/oldest.js')).status).toBe(404);
});
