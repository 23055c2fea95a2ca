import type { Plugin } from 'vite';
import { rewriteLibrary } from './rewrite-library.ts';

/** Lets react-intl's unused components drop out: as it is written, making and naming them count as side effects. */
export function lightIntl(): Plugin {
  return rewriteLibrary('light-intl', /node_modules\/react-intl\/index\.js$/, [
    [/^\w+\.displayName = "\w+";$/gm, ''],
    [/= (?=createFormatted\w+\(|React\.memo\()/g, '= /* @__PURE__ */ '],
  ]);
}
