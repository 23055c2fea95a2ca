import type { Context as HonoContext, Hono } from 'hono';
import { every, except } from 'hono/combine';
import type { Context } from '../../../context';
import { asPublicFile, CACHE, fromPackage } from '../../../platform/http/static-files';
import type { Restaurant } from '../../catalog/restaurant';
import { embedPage, orderingPage, restaurantListPage } from '../ordering-page';

/** Restaurants' ordering pages, and the sample's web site. */
export function mountSite(app: Hono, { restaurants }: Context): void {
  const shownAt = (http: HonoContext): Restaurant | undefined => restaurants.shownAt(new URL(http.req.url).hostname);

  app.get('/order/:id', (http) => {
    const restaurant = restaurants.byId(http.req.param('id'));
    return restaurant ? http.html(orderingPage(restaurant, '../')) : http.notFound();
  });

  app.get('/embed.html', (http) => {
    const restaurant = shownAt(http);
    return http.html(restaurant ? embedPage(restaurant) : restaurantListPage(restaurants.all()));
  });

  // The builder's links are relative to its folder.
  app.get('/builder', (http) => http.redirect('builder/'));
  app.get(
    '*',
    except((http) => !shownAt(http)?.isSample, every(asPublicFile(CACHE.revalidate), fromPackage('demo/site'))),
  );
  app.get('/', (http) => {
    const restaurant = shownAt(http);
    return http.html(restaurant ? orderingPage(restaurant, './') : restaurantListPage(restaurants.all()));
  });
}
