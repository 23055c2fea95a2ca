import { join } from 'node:path';
import type { Restaurant } from '../../modules/catalog/restaurant';
import { domainKey } from '../../modules/catalog/restaurant-list';
import type { Problem } from '../menu-file/report';
import { SETTINGS_FILE } from './load-restaurant';

/** What a restaurant shares with the others that would make a look-up ambiguous. */
export function clashesOf({ id, domains, folder }: Restaurant, others: Restaurant[]): Problem[] {
  const messages = others.flatMap((other) => [
    ...(other.id === id ? [`The id "${id}" is also used by ${other.folder}.`] : []),
    ...domains
      .filter((domain) => other.domains.map(domainKey).includes(domainKey(domain)))
      .map((domain) => `The domain ${domain} is also used by ${other.folder}.`),
  ]);
  return messages.map((message) => ({ file: join(folder, SETTINGS_FILE), line: null, message }));
}
