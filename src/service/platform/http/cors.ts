import { cors } from 'hono/cors';

/**
 * Any site may call: there are no cookies, so a page can use only the tokens that it already holds. Browsers cap a
 * preflight's age: Chromium at two hours, Firefox at a day.
 */
export const anyOrigin = cors({ allowMethods: ['GET', 'POST'], maxAge: 86_400 });
