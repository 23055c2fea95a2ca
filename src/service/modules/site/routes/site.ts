import type { Context as HonoContext, Hono } from 'hono';
import { basename, dirname } from 'node:path';
import type { Context } from '../../../context';
import { packagePath } from '../../../platform/package-root';
import { isPhoto } from '../../../import/folder/pictures';
import { embedPage, orderingPage, restaurantListPage } from '../ordering-page';
import { Photos } from '../photos';
import { CACHE, StaticFiles } from '../../../platform/http/static-files';

/** The built widget, restaurants' pictures and ordering pages, and the sample's web site. */
export function mountSite(app: Hono, { restaurants, keptChunksFolder }: Context): void {
  const files = new StaticFiles();
  const photos = new Photos();
  const root = packagePath();
  const fileOf = (http: HonoContext, folder: string, path: string, cache: string): Promise<Response | null> =>
    files.respond(http.req.raw, folder, path, cache);
  const from = (folder: string, cache: string) => async (http: HonoContext) =>
    (await fileOf(http, folder, http.req.path, cache)) ?? http.notFound();

  // A cached loader may name the last build's chunks, which are kept for longer than it is.
  app.get('/order-storefront.js', from(packagePath('dist'), CACHE.briefly));
  app.get('/order-storefront.standalone.js', from(packagePath('dist'), CACHE.revalidate));
  app.get('/assets/:name', async (http) => {
    const name = http.req.param('name');
    const built = await fileOf(http, `${root}/dist/assets`, name, CACHE.forever);
    return (
      built ?? (keptChunksFolder ? await fileOf(http, keptChunksFolder, name, CACHE.forever) : null) ?? http.notFound()
    );
  });

  app.get('/api/pictures/:id/:path{.+}', async (http) => {
    const { id, path } = http.req.param();
    const file = restaurants.byId(id)?.pictureFiles.get(`pictures/${id}/${path}`);
    if (!file) return http.notFound();
    const response =
      (isPhoto(path) ? await photos.respond(http.req.raw, file, Number(http.req.query('shown'))) : null) ??
      (await fileOf(http, dirname(file), basename(file), CACHE.briefly));
    // An SVG opened on its own could otherwise run script on the service's origin.
    response?.headers.set('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'; sandbox");
    return response ?? http.notFound();
  });

  app.get('/order/:id', (http) => {
    const restaurant = restaurants.byId(http.req.param('id'));
    return restaurant ? http.html(orderingPage(restaurant, '../')) : http.notFound();
  });

  app.get('/embed.html', (http) => {
    const restaurant = restaurants.shownAt(new URL(http.req.url).hostname);
    return http.html(restaurant ? embedPage(restaurant) : restaurantListPage(restaurants.all()));
  });

  app.get('*', async (http) => {
    const { path, url } = http.req;
    const restaurant = restaurants.shownAt(new URL(url).hostname);
    const page = path.endsWith('/') ? `${path}index.html` : path;
    const sampleFile = restaurant?.isSample ? await fileOf(http, `${root}/demo/site`, page, CACHE.revalidate) : null;
    if (sampleFile || path !== '/') return sampleFile ?? http.notFound();
    return http.html(restaurant ? orderingPage(restaurant, './') : restaurantListPage(restaurants.all()));
  });
}
