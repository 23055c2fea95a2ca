import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { rewriteLibrary } from './rewrite-library.ts';

const FACTORY = JSON.stringify(normalizePath(resolve(import.meta.dirname, '../ui/create-icon.ts')));

/** Keeps lucide's drawings and leaves out its runtime, names and random keys: over 1 kB of the first download. */
export function lightIcons(): Plugin {
  return rewriteLibrary('light-icons', /lucide-react\/dist\/esm\/icons\/(?!index)[\w-]+\.mjs$/, [
    [/import createLucideIcon from .*/, `import { createIcon as createLucideIcon } from ${FACTORY};`],
    [/\bkey: "\w+"|^ {2}(name|size|aliases): .*$/gm, ''],
    [/= createLucideIcon\(/, '= /* @__PURE__ */ createLucideIcon('],
  ]);
}
