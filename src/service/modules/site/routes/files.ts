import { serveStatic } from '@hono/node-server/serve-static';
import type { Hono } from 'hono';
import { basename, dirname } from 'node:path';
import type { Context } from '../../../context';
import { asPublicFile, CACHE, fromPackage } from '../../../platform/http/static-files';
import { isPhoto } from '../../catalog/document/resources';
import { Photos } from '../photos';

/** The built widget and restaurants' pictures. */
export function mountFiles(app: Hono, { restaurants, keptChunksFolder }: Context): void {
  // A cached loader may name the last build's chunks, which are kept for longer than it is.
  app.get('/order-storefront.js', asPublicFile(CACHE.briefly), fromPackage('dist'));
  app.get('/order-storefront.standalone.js', asPublicFile(CACHE.revalidate), fromPackage('dist'));
  app.get('/assets/:name', asPublicFile(CACHE.forever), fromPackage('dist'));
  if (keptChunksFolder) {
    const rewriteRequestPath = (path: string): string => `/${basename(keptChunksFolder)}/${basename(path)}`;
    app.get('/assets/:name', serveStatic({ root: dirname(keptChunksFolder), rewriteRequestPath, precompressed: true }));
  }

  const photos = new Photos();
  app.get('/api/pictures/:id/:path{.+}', asPublicFile(CACHE.briefly), async (http, next) => {
    const { id, path } = http.req.param();
    const file = restaurants.byId(id)?.pictureFiles.get(`pictures/${id}/${path}`);
    if (!file) return http.notFound();
    // An SVG opened on its own could otherwise run script on the service's origin.
    http.header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'; sandbox");
    const photo = isPhoto(path) ? await photos.sized(file, Number(http.req.query('shown'))) : null;
    return photo ? http.body(photo, 200, { 'content-type': 'image/webp' }) : serveStatic({ path: file })(http, next);
  });
}
