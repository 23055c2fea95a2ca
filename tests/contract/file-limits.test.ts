import { expect, it, onTestFinished } from 'vitest';
import { formatProblem } from '../../src/service/import/menu-file/report';
import { loadRestaurant } from '../../src/service/import/folder/load-restaurant';
import { tempFolder, writeRestaurant } from '../support/restaurant-folder';

const MEGABYTE = 1024 * 1024;
const menu = (rows: string) => ({ 'menu.csv': `Name,Price\nSoup,5\n${rows}` });
const addresses = (rows: string) => ({ 'addresses.csv': `street,lat,lon\n${rows}` });

it.each([
  [/menu\.csv.*larger than 5 MB/, () => menu(' '.repeat(5 * MEGABYTE))],
  [/menu\.csv.*200/, () => menu(`${'x'.repeat(201)},5\n`)],
  [/menu\.csv.*100,?00[01]/, () => menu('Caviar,100001\n')],
  [/addresses\.csv.*larger than 12 MB/, () => addresses(' '.repeat(12 * MEGABYTE))],
  [/addresses\.csv.*more than 100000 rows/, () => addresses('1 A St,40,-75\n'.repeat(100_001))],
])('a folder past a limit is told so: %s', async (message, files) => {
  const folder = tempFolder();
  onTestFinished(folder.remove);
  const { problems, warnings } = await loadRestaurant(writeRestaurant(folder.path, { files: files() }), {});
  expect([...problems, ...warnings].map(formatProblem).join('\n')).toMatch(message);
});
