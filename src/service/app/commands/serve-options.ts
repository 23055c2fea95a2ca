import { parseArgs } from 'node:util';
import { DEFAULT_DATA_FOLDER } from '../../platform/database/data-folder';
import { UsageError } from './command';

export interface ServeOptions {
  folders: string[];
  port: number;
  /** False when the port is only the default. */
  isPortChosen: boolean;
  host: string;
  dataFolder: string;
  proxyCount: number;
  isQuiet: boolean;
}

const DEFAULT_PORT = '8080';

function wholeNumber(name: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new UsageError(`${name} must be a whole number from 0 to ${max}, not "${text}".`);
}

export function readServeOptions(args: string[], env: NodeJS.ProcessEnv): ServeOptions {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      port: { type: 'string' },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string', default: DEFAULT_DATA_FOLDER },
      proxies: { type: 'string', default: '0' },
      quiet: { type: 'boolean', default: false },
    },
  });
  // Node takes an empty host to mean every interface.
  if (!values.host) throw new UsageError('--host needs an address, such as 0.0.0.0.');
  const port = values.port ?? (env.PORT || undefined);
  return {
    folders: positionals,
    port: wholeNumber('The port', port ?? DEFAULT_PORT, 65_535),
    isPortChosen: port !== undefined,
    host: values.host,
    dataFolder: values.data,
    proxyCount: wholeNumber('--proxies', values.proxies, 9),
    isQuiet: values.quiet,
  };
}
