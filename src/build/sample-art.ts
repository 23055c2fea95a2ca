import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { artFolder, SAMPLE_FOLDER } from '../service/import/folder/sample.ts';

/** Copies the illustrations that the sample names into dist/art, as an installed package has no development packages. */
export function sampleArt(): Plugin {
  return {
    name: 'sample-art',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      const emit = (name: string, from: string): string =>
        this.emitFile({ type: 'asset', fileName: `art/${name}`, source: readFileSync(from) });
      const text = ['menu.csv', 'combos.yaml']
        .map((name) => readFileSync(join(SAMPLE_FOLDER, name), 'utf8'))
        .join('\n');
      for (const name of new Set(text.match(/(?<=\bart\/)[0-9a-f-]+\.webp/g))) emit(name, join(artFolder(), name));
      emit('NOTICE.txt', join(SAMPLE_FOLDER, 'art-notice.txt'));
    },
  };
}
