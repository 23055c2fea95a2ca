import type { Plugin } from 'vite';

/** Rewrites a library's files. The build fails when they move or change, rather than quietly growing. */
export function rewriteLibrary(name: string, files: RegExp, replacements: [RegExp, string][]): Plugin {
  let hasMatched = false;
  return {
    name,
    apply: 'build',
    transform: {
      filter: { id: files },
      handler(source, file) {
        hasMatched = true;
        const code = replacements.reduce((before, [pattern, replacement]) => {
          if (before.search(pattern) < 0) this.error(`${file} does not match ${pattern}. Mend or remove the plugin.`);
          return before.replace(pattern, replacement);
        }, source);
        return { code, map: null };
      },
    },
    buildEnd(error) {
      if (!error && !hasMatched && this.environment.name === 'client') this.error(`No file matches ${files}.`);
    },
  };
}
