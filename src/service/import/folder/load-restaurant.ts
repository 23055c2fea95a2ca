import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { readAddresses } from '../addresses/read-addresses';
import { readMenuFile } from '../menu-file/read-menu';
import { byPlace, emptyReport, type Report } from '../menu-file/report';
import { buildCategories } from './build-categories';
import type { Pictures } from './pictures';
import { readCombos } from './read-combos';
import { readSharedGroups } from './read-options';
import { readSettings } from './read-settings';
import type { Restaurant } from '../../modules/catalog/restaurant';
import type { Menu } from '../../modules/catalog/restaurant-menu';
import { environmentOf, type Environment } from './secrets';
import { starterReminders } from './starter-reminders';
import type { Field } from './yaml-field';
import { readYamlFile } from './yaml-file';

export const SETTINGS_FILE = 'restaurant.yaml';

export interface LoadResult extends Report {
  /** Null when there is any problem. */
  restaurant: Restaurant | null;
}

export function isMenuFileName(name: string): boolean {
  return /^menu\.(csv|tsv|txt|xlsx)$/i.test(name);
}

async function findMenuFile(folder: string, report: Report): Promise<string | null> {
  const names = (await readdir(folder)).filter(isMenuFileName);
  if (names.length === 1) return join(folder, ...names);
  const message =
    names.length === 0 ? 'There is no menu.csv, menu.tsv or menu.xlsx.' : `Keep only one of ${names.join(' and ')}.`;
  report.problems.push({ file: folder, line: null, message });
  return null;
}

async function readMenu(folder: string, pictures: Pictures, report: Report): Promise<Menu | null> {
  const readList = async <T>(name: string, read: (root: Field) => T[]): Promise<T[]> =>
    (existsSync(join(folder, name)) ? await readYamlFile(join(folder, name), report, read) : null) ?? [];
  const shared = await readList('options.yaml', readSharedGroups);
  const path = await findMenuFile(folder, report);
  if (!path) return null;
  const file = await readMenuFile(path);
  report.problems = report.problems.concat(file.problems);
  report.warnings = report.warnings.concat(file.warnings);
  if (file.problems.length > 0) return null;
  const categories = buildCategories(file, shared, pictures, report);
  if (categories.length === 0) report.problems.push({ file: path, line: null, message: 'Every dish was skipped.' });
  const dishes = categories.flatMap((category) => category.dishes);
  return { categories, combos: await readList('combos.yaml', (root) => readCombos(root, dishes, pictures)) };
}

/** Reads a whole folder, and reports every mistake that it can find in one go. */
export async function loadRestaurant(
  path: string,
  env: Environment = process.env,
  addressesIn = readAddresses,
): Promise<LoadResult> {
  const [folder, report] = [resolve(path), emptyReport()];
  const secrets = await environmentOf(folder, env);
  const read = await readYamlFile(join(folder, SETTINGS_FILE), report, (root) =>
    readSettings(root, folder, secrets, report),
  );
  if (read) report.warnings.push(...(await starterReminders(join(folder, SETTINGS_FILE))));
  const menu = read && (await readMenu(folder, read.pictures, report));
  const addresses = read?.settings.addressesFile ? await addressesIn(read.settings.addressesFile, report) : [];
  return {
    restaurant: read && menu && report.problems.length === 0 ? { ...read.settings, menu, addresses } : null,
    problems: report.problems.sort(byPlace),
    warnings: report.warnings.sort(byPlace),
  };
}
