import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { MEGABYTE, readUpTo } from '../menu-file/limits';
import type { Field } from './yaml-field';

export type Environment = Readonly<Record<string, string | undefined>>;

export const SECRETS_FILE = '.env';

/** The process's variables, over those in the folder's own file of secrets. */
export async function environmentOf(folder: string, env: Environment): Promise<Environment> {
  const text = await readUpTo(join(folder, SECRETS_FILE), MEGABYTE).then(String, () => '');
  return { ...parseEnv(text), ...Object.fromEntries(Object.entries(env).filter(([, value]) => value)) };
}

/** The value of the variable that a field names. Messages never repeat the field, which may hold the secret itself. */
export function readSecret(field: Field, env: Environment, whenUnset: (message: string) => void): string {
  const name = field.text().replace(/^\$\{?(\w+)\}?$/, '$1');
  if (!name) return '';
  if (!/^[A-Z][A-Z0-9_]*$/.test(name)) {
    field.fail('Write the name of an environment variable in capitals, like MY_SECRET, and not the secret itself.');
    return '';
  }
  const value = env[name]?.trim() ?? '';
  if (!value) whenUnset(`${name} is not set, in the environment or in the folder's ${SECRETS_FILE} file.`);
  return value;
}

export function readRequiredSecret(field: Field, env: Environment): string {
  return readSecret(field.required(), env, (message) => field.fail(message));
}
