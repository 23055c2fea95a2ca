import { toJsonSchema } from '@valibot/to-json-schema';
import { kitchenOrder } from '../../../src/wire/staff/kitchen-order';
import { findInSource, PACKAGE, readText } from '../releases';
import { schemaLines } from './http';

/** `env.NAME`, and `{ NAME: name }` taken out of the environment. */
const VARIABLE = /(?:\benv\.|[{,] (?=[A-Z]+_[A-Z_]+: [a-z]+(?:,| \})))([A-Z][A-Z_]+)/g;

function commandLines() {
  return findInSource('src/service', /import\('\.\/app\/commands\/([\w-]+)'\)/g, /^cli\.ts$/).flatMap((name) => {
    const source = readText(`src/service/app/commands/${name}.ts`);
    const options = name === 'serve' ? readText('src/service/app/commands/serve-options.ts') : source;
    const flags = [...options.matchAll(/([\w-]+)'?: \{ type: '(string|boolean)'/g)];
    const command = `command ${/usage: '([\w-]+)/.exec(source)![1]}`;
    return [command, ...flags.map(([, flag, type]) => `${command} --${flag}: ${type}`)];
  });
}

export function serviceLines() {
  return [
    ...commandLines(),
    ...findInSource('src/service', VARIABLE).map((name) => `environment ${name}`),
    ...findInSource('src/service', /\bapp\.(?:get|post)\(\s*'(\/[^']*)'/g).map((path) => `address ${path}`),
    ...findInSource('src/service/modules/notifications/webhooks', /'(order[.-]\w+)'/g).map((name) => `webhook ${name}`),
    ...schemaLines('webhook order', toJsonSchema(kitchenOrder), 'reply', {}),
    ...Object.keys(PACKAGE.exports).map((path) => `package export ${path}`),
    ...Object.keys(PACKAGE.bin).map((name) => `package command ${name}`),
  ];
}
