import type { Context as HonoContext, Hono } from 'hono';
import { html } from 'hono/html';
import type { Context } from '../../../context';
import { asPublicFile, CACHE, fromPackage } from '../../../platform/http/static-files';
import type { Restaurant } from '../../catalog/restaurant';

/** The page shows customers' text and holds a token, so it runs only our script and cannot be framed. */
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
  'cache-control': CACHE.revalidate,
  'referrer-policy': 'no-referrer',
};

/** `root` leads from the page to the service's root. */
function kitchenPage(
  http: HonoContext,
  restaurant: Restaurant | undefined,
  root: string,
): Response | Promise<Response> {
  if (!restaurant) return http.text('Open /kitchen/ID, with the id from your restaurant.yaml.', 404);
  if (!restaurant.kitchenPassword) {
    return http.text('The kitchen page is off. To turn it on, set the password that restaurant.yaml names.', 404);
  }
  const { id, name } = restaurant;
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <meta name="mobile-web-app-capable" content="yes" />
        <title>${name}</title>
        <link rel="icon" href="data:," />
        <script src="${root}kitchen.js" defer></script>
      </head>
      <body>
        <div id="kitchen" data-merchant-id="${id}" data-name="${name}" data-api-base="${root}api"></div>
      </body>
    </html>`;
  return http.html(page, 200, HEADERS);
}

export function mountKitchenPage(app: Hono, { restaurants }: Context): void {
  app.get('/kitchen.js', asPublicFile(CACHE.revalidate), fromPackage('dist/kitchen'));
  app.get('/kitchen/', (http) => http.redirect('../kitchen'));
  app.get('/kitchen/:id', (http) => kitchenPage(http, restaurants.byId(http.req.param('id')), '../'));
  app.get('/kitchen', (http) => kitchenPage(http, restaurants.shownAt(new URL(http.req.url).hostname), './'));
}
