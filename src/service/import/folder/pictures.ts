import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, join, posix, sep } from 'node:path';
import { MEGABYTE } from '../menu-file/limits';
import { at, quoted, type Place, type Report } from '../menu-file/report';
import { WEB_ADDRESS } from './formats';
import { artFolder } from './sample';

export interface Pictures {
  files: Map<string, string>;
  /** Empty, with a warning, when the picture cannot be shown. */
  urlOf(written: string, place: Place): string;
}

export const MAX_PICTURE_BYTES = 30 * MEGABYTE;

/** Whether the service resizes it. Drawings and animations are sent as they are. */
export function isPhoto(path: string): boolean {
  return /\.(avif|jpe?g|png|webp)$/i.test(path) && !path.startsWith('art/');
}

function findFile(folder: string, path: string): string | null {
  const own = join(folder, path);
  if (existsSync(own)) {
    const real = realpathSync(own);
    return real.startsWith(realpathSync(folder) + sep) && statSync(real).isFile() ? own : null;
  }
  const art = /^art\/[0-9a-f-]+\.webp$/.test(path) ? join(artFolder(), basename(path)) : '';
  return existsSync(art) ? art : null;
}

export function collectPictures(folder: string, restaurantId: string, report: Report): Pictures {
  const files = new Map<string, string>();
  const urlOf = (written: string, place: Place): string => {
    if (!written || WEB_ADDRESS.parse(written)) return written;
    const path = posix.normalize(written.replaceAll('\\', '/'));
    const isPicture = /\.(avif|gif|jpe?g|png|svg|webp)$/i.test(path) && !/^(\.\.)?\//.test(path);
    for (const candidate of isPicture ? [path, `pictures/${path}`] : []) {
      const file = findFile(folder, candidate);
      if (!file) continue;
      if (statSync(file).size > MAX_PICTURE_BYTES) {
        const limit = `${MAX_PICTURE_BYTES / MEGABYTE} MB`;
        report.warnings.push(at(place, `The picture ${quoted(written)} is left out: it is larger than ${limit}.`));
        return '';
      }
      const url = `pictures/${restaurantId}/${candidate}`;
      files.set(url, file);
      return url.split('/').map(encodeURIComponent).join('/') + (isPhoto(candidate) ? '?shown=1600' : '');
    }
    const message = `The picture ${quoted(written)} is left out: it is not a JPEG, PNG, WebP, AVIF, GIF or SVG file inside the folder.`;
    report.warnings.push(at(place, message));
    return '';
  };
  return { files, urlOf };
}
