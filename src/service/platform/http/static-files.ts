import type { Stats } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';
import { ANY_ORIGIN } from './cors';
import { ReadyBody } from './ready-body';

export const CACHE = {
  /** The name holds a hash of the content. */
  forever: 'public, max-age=31536000, immutable',
  briefly: 'public, max-age=300, stale-while-revalidate=604800',
  revalidate: 'no-cache',
};

const TEXT_EXTENSIONS = new Set(['.html', '.js', '.mjs', '.css', '.json', '.svg', '.txt', '.map']);

/** Hidden files and steps out of the folder are never served. */
function isPlainPath(path: string): boolean {
  return !/[\\:\0]/.test(path) && path.split('/').every((part) => !part.startsWith('.'));
}

export function fileHeaders(
  stats: Stats,
  type: string,
  cacheControl: string,
): Record<string, string> & { etag: string } {
  return {
    ...ANY_ORIGIN,
    etag: `W/"${stats.size.toString(36)}-${stats.mtimeMs.toString(36)}"`,
    'cache-control': cacheControl,
    'content-type': type,
    'cross-origin-resource-policy': 'cross-origin',
    'x-content-type-options': 'nosniff',
  };
}

/** Only a file whose name holds its hash can trust a Brotli copy beside it to be of the same content. */
async function readText(file: string, cacheControl: string): Promise<ReadyBody> {
  const brotli = cacheControl === CACHE.forever ? await readFile(`${file}.br`).catch(() => undefined) : undefined;
  return new ReadyBody(await readFile(file), brotli);
}

/** Sends files, keeping text files compressed in memory until they change on disk. */
export class StaticFiles {
  readonly #texts = new Map<string, { etag: string; body: ReadyBody }>();

  /** Null when `folder` has no such file. */
  async respond(request: Request, folder: string, path: string, cacheControl: string): Promise<Response | null> {
    const file = join(folder, path);
    const stats = isPlainPath(path) ? await stat(file).catch(() => null) : null;
    if (!stats?.isFile()) return null;
    const headers = fileHeaders(stats, getMimeType(file.toLowerCase()) ?? 'application/octet-stream', cacheControl);
    const { etag } = headers;
    if (request.headers.get('if-none-match') === etag) return new Response(null, { status: 304, headers });
    if (!TEXT_EXTENSIONS.has(extname(file))) return new Response(await readFile(file), { headers });
    const known = this.#texts.get(file);
    const body = known?.etag === etag ? known.body : await readText(file, cacheControl);
    this.#texts.set(file, { etag, body });
    return body.respond(request, headers);
  }
}
