import { LRUCache } from 'lru-cache';
import { stat } from 'node:fs/promises';

/** The widths that are made, so that no client can ask for endless work. A request gets the next one up. */
const PHOTO_WIDTHS = [96, 200, 320, 480, 800, 1200, 1600];
const MAX_PHOTO_PIXELS = 120_000_000;
const PHOTO_CACHE_BYTES = 48 * 1024 * 1024;
/** Up to this width a picture fills a square tile, so its shorter side has to be that long. */
const WIDEST_TILE = 480;

type Bytes = Uint8Array<ArrayBuffer>;

/** Upright, as WebP, and without metadata such as where it was taken. Null for an animation or an unreadable file. */
async function shrink(file: string, width: number): Promise<Bytes | null> {
  try {
    const { default: sharp } = await import('sharp');
    sharp.cache(false);
    const photo = sharp(file, { limitInputPixels: MAX_PHOTO_PIXELS, failOn: 'error' }).timeout({ seconds: 20 });
    if (((await photo.metadata()).pages ?? 1) > 1) return null;
    const box =
      width <= WIDEST_TILE ? { height: width, fit: 'outside' as const } : { height: 2 * width, fit: 'inside' as const };
    const sized = photo.autoOrient().resize({ width, ...box, withoutEnlargement: true });
    return (await sized.webp({ quality: 78 }).toBuffer()) as Bytes;
  } catch {
    return null;
  }
}

/** Sends owners' photos at the width shown. They are made one at a time, and the most recently used stay in memory. */
export class Photos {
  #queue: Promise<Bytes | null> = Promise.resolve(null);
  readonly #made = new LRUCache<string, { bytes: Bytes | null }, { file: string; width: number }>({
    maxSize: PHOTO_CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes?.length ?? 1,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context: { file, width } }) => ({
      bytes: await (this.#queue = this.#queue.then(() => shrink(file, width))),
    }),
  });

  /** Null when the file has to be sent as it is. */
  async sized(file: string, wantedWidth: number): Promise<Bytes | null> {
    const stats = await stat(file).catch(() => null);
    if (!stats) return null;
    const width = PHOTO_WIDTHS.find((each) => each >= wantedWidth) ?? Math.max(...PHOTO_WIDTHS);
    const made = await this.#made.fetch(`${width} ${stats.size} ${stats.mtimeMs} ${file}`, {
      context: { file, width },
    });
    return made?.bytes ?? null;
  }
}
