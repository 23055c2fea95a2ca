import { stat } from 'node:fs/promises';
import { CACHE, fileHeaders } from '../../platform/http/static-files';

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
  readonly #made = new Map<string, { bytes: Promise<Bytes | null>; size: number }>();
  #queue: Promise<Bytes | null> = Promise.resolve(null);

  /** Null when the file has to be sent as it is. */
  async respond(request: Request, file: string, wantedWidth: number): Promise<Response | null> {
    const stats = await stat(file).catch(() => null);
    if (!stats) return null;
    const width = PHOTO_WIDTHS.find((each) => each >= wantedWidth) ?? Math.max(...PHOTO_WIDTHS);
    const headers = fileHeaders(stats, 'image/webp', CACHE.briefly);
    if (request.headers.get('if-none-match') === headers.etag) return new Response(null, { status: 304, headers });
    const bytes = await this.#sized(`${width} ${headers.etag} ${file}`, () => shrink(file, width));
    return bytes && new Response(bytes, { headers });
  }

  async #sized(key: string, make: () => Promise<Bytes | null>): Promise<Bytes | null> {
    const entry = this.#made.get(key) ?? { bytes: (this.#queue = this.#queue.then(make)), size: 0 };
    this.#made.delete(key);
    this.#made.set(key, entry);
    const bytes = await entry.bytes;
    entry.size = bytes?.length ?? 0;
    let total = [...this.#made.values()].reduce((sum, { size }) => sum + size, 0);
    for (const [oldest, { size }] of this.#made) {
      if (total <= PHOTO_CACHE_BYTES) break;
      this.#made.delete(oldest);
      total -= size;
    }
    return bytes;
  }
}
