import type { Hono } from 'hono';
import type { Context } from '../context';

export function mountHealth(app: Hono, { database, restaurants, log }: Context): void {
  app.get('/health', async (http) => {
    http.header('cache-control', 'no-store');
    try {
      await database.ping();
      return http.json({ status: 'ok', restaurants: restaurants.all().length });
    } catch (error) {
      log.error('The health check could not read the database', error);
      return http.json({ status: 'failing' }, 503);
    }
  });
}
