import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openRegistry } from '../../src/service/import/folder/registry';
import { recordRevision } from '../../src/service/modules/catalog/revisions/record-revision';
import { findRevision } from '../../src/service/modules/catalog/revisions/store';
import { startService } from '../support/test-service';

test('keeps each applied version of a folder once, and reads it back whole', async () => {
  const { context, restaurant, count } = await startService({ files: { 'menu.csv': 'Name,Price\nSoup,5' } });
  const { folder, document } = restaurant();
  const registry = await openRegistry([folder], { env: {}, log() {} });
  onTestFinished(registry.close);
  registry.whenApplied((applied) => void recordRevision(context, applied.document));
  await Promise.all([recordRevision(context, document), recordRevision(context, document)]);
  expect(count('restaurant_revisions')).toBe(1);

  writeFileSync(join(folder, 'menu.csv'), 'Name,Price\nSoup,6');
  await expect.poll(() => count('restaurant_revisions'), { timeout: 15_000 }).toBe(2);
  const [first, second] = await Promise.all([1, 2].map((number) => findRevision(context.database, 'corner', number)));
  expect(first.document).toEqual(document);
  expect(second.document.menu.categories[0].dishes).toMatchObject([{ id: 'soup', priceCents: 600 }]);
});
