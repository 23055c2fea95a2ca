import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { every } from 'hono/combine';
import { compress } from 'hono/compress';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { packagePath } from '../package-root';
import { anyOrigin } from './cors';

export const CACHE = {
  /** The name holds a hash of the content. */
  forever: 'public, max-age=31536000, immutable',
  briefly: 'public, max-age=300, stale-while-revalidate=604800',
  revalidate: 'no-cache',
};

/** Goes before whatever sends a file that any site may load, and that a browser may keep for as long as `cache` says. */
export function asPublicFile(cache: string): MiddlewareHandler {
  const addHeaders: MiddlewareHandler = async (http, next) => {
    await next();
    if (!http.res.ok) return;
    http.header('cache-control', cache);
    http.header('cross-origin-resource-policy', 'cross-origin');
    http.header('x-content-type-options', 'nosniff');
  };
  const retainedHeaders = [...RETAINED_304_HEADERS, 'access-control-allow-origin'];
  return every(anyOrigin, compress(), etag({ retainedHeaders }), addHeaders);
}

/** Sends the file at the request's path within one of the package's folders, or its Brotli copy. */
export function fromPackage(folder: string): MiddlewareHandler {
  return serveStatic({ root: packagePath(), rewriteRequestPath: (path) => `/${folder}${path}`, precompressed: true });
}
