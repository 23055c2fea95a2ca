import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { decodeText } from '../menu-file/decode-text';
import { MEGABYTE, readUpTo } from '../menu-file/limits';
import { emptyReport } from '../menu-file/report';
import type { Field } from './yaml-field';

export type Environment = Readonly<Record<string, string | undefined>>;

export const SECRETS_FILE = '.env';

/** The process's variables, over those in the folder's own file of secrets. */
export async function environmentOf(folder: string, env: Environment): Promise<Environment> {
  const file = join(folder, SECRETS_FILE);
  const text = await readUpTo(file, MEGABYTE)
    .then((bytes) => decodeText(bytes, file, emptyReport()))
    .catch(() => '');
  return { ...parseEnv(text), ...Object.fromEntries(Object.entries(env).filter(([, value]) => value)) };
}

/** The variable that a field names. The message never repeats the field, which may hold the secret itself. */
export function readSecretName(field: Field): string {
  const name = field.text().replace(/^\$\{?(\w+)\}?$/, '$1');
  if (/^([A-Z][A-Z0-9_]*)?$/.test(name)) return name;
  field.fail('Write the name of an environment variable in capitals, like MY_SECRET, and not the secret itself.');
  return '';
}
