import { join, resolve, sep } from 'node:path';
import { rememberingAddresses } from '../addresses/read-addresses';
import { formatProblem, problemFrom, type Problem } from '../menu-file/report';
import { folderStamp, watchFolder } from './folder-watch';
import { loadRestaurant, SETTINGS_FILE, type LoadResult } from './load-restaurant';
import type { Restaurant } from '../../modules/catalog/restaurant';
import { restaurantsOf, type Restaurants } from '../../modules/catalog/restaurant-list';
import { clashesOf } from './clashes';
import type { Environment } from './secrets';

export interface Registry extends Restaurants {
  /** Tells `listener` of each restaurant that is served, and then of each version as it is applied. */
  whenApplied: (listener: (restaurant: Restaurant) => void) => void;
  close: () => void;
}

interface RegistryOptions {
  env: Environment;
  log: (line: string) => void;
}

/** A folder that was named, with its last good version if it has had one. */
interface Entry {
  folder: string;
  stamp: string;
  restaurant: Restaurant | null;
}

const LINES_SHOWN = 5;

function textOf(problems: Problem[]): string {
  return problems.map(formatProblem).join('\n');
}

function notServed(folder: string, problems: Problem[]): string {
  return `${textOf(problems)}\n${folder} is not served until this is mended.`;
}

/**
 * Loads folders and keeps them current. One that is refused at the start waits to be mended, and this throws only when
 * all are. Two that share an id or a domain both wait, as either may be the one that customers mean.
 */
export async function openRegistry(folders: string[], { env, log }: RegistryOptions): Promise<Registry> {
  const addressesIn = rememberingAddresses();
  const entries: Entry[] = [];
  let served: Restaurant[] = [];
  let onApplied: (restaurant: Restaurant) => void = () => {};

  async function load(folder: string): Promise<LoadResult> {
    const result = await loadRestaurant(folder, env, addressesIn).catch((error: unknown): LoadResult => ({
      restaurant: null,
      problems: [problemFrom(error, folder)],
      warnings: [],
    }));
    const warnings = result.restaurant ? result.warnings : [];
    for (const warning of warnings.slice(0, LINES_SHOWN)) log(formatProblem(warning));
    if (warnings.length > LINES_SHOWN)
      log(`For all ${warnings.length} warnings, run: order-storefront check ${folder}`);
    return result;
  }

  function clashes(entry: Entry, restaurant = entry.restaurant): Problem[] {
    const others = entries.flatMap((other) => (other !== entry && other.restaurant) || []);
    return restaurant ? clashesOf(restaurant, others) : [];
  }

  function chooseServed(): void {
    const before = new Set(served);
    served = entries.flatMap((entry) => (clashes(entry).length === 0 && entry.restaurant) || []);
    for (const restaurant of served) if (!before.has(restaurant)) onApplied(restaurant);
  }

  async function reload(entry: Entry): Promise<void> {
    const { folder } = entry;
    const { restaurant, problems } = await load(folder);
    const inUse = served.find((each) => each === entry.restaurant);
    problems.push(...clashes(entry, restaurant));
    if (inUse && restaurant && restaurant.id !== inUse.id) {
      const message = 'Orders and accounts belong to the id, so a new one needs a restart.';
      problems.push({ file: join(resolve(folder), SETTINGS_FILE), line: null, message });
    }
    if (problems.length === 0) {
      entry.restaurant = restaurant;
      log(`Applied the changes in ${folder}.`);
    } else if (inUse) {
      const refusal = textOf(problems);
      const refusedEdit = refusal.replaceAll(resolve(folder) + sep, '').split('\n', LINES_SHOWN);
      entry.restaurant = { ...inUse, refusedEdit };
      log(`${refusal}\nThe last good version of ${folder} stays in use.`);
    } else {
      log(notServed(folder, problems));
    }
    chooseServed();
  }

  const mistakes = new Map<Entry, Problem[]>();
  // A folder that is named twice would clash with itself.
  for (const folder of new Map(folders.map((each) => [resolve(each), each])).values()) {
    const stamp = await folderStamp(folder);
    const { restaurant, problems } = await load(folder);
    const entry = { folder, stamp, restaurant };
    entries.push(entry);
    mistakes.set(entry, problems);
  }
  chooseServed();
  for (const [entry, problems] of mistakes) problems.push(...clashes(entry));
  if (served.length === 0) throw new Error(textOf([...mistakes.values()].flat()));
  for (const [{ folder }, problems] of mistakes) if (problems.length > 0) log(notServed(folder, problems));

  const stops = entries.map((entry) => watchFolder(entry.folder, entry.stamp, () => reload(entry)));
  return {
    ...restaurantsOf(() => served, entries.length === 1),
    whenApplied(listener) {
      onApplied = listener;
      for (const restaurant of served) listener(restaurant);
    },
    close: () => stops.forEach((stop) => stop()),
  };
}
