import type { Restaurants } from '../modules/catalog/restaurant-list';
import type { Context } from '../context';
import { createApp } from './http-app';
import { RateLimiter } from '../platform/limits/rate-limiter';
import { createPost } from '../modules/messaging/post';
import { controlledRestaurants } from '../modules/catalog/controls/controlled-restaurants';
import { createLog } from '../platform/log';
import { Memo } from '../platform/memo';
import { chooseGateway } from './choose-gateway';
import type { Database } from '../platform/database/sqlite-file';
import { sweep } from './sweeps';
import { Tasks } from '../platform/tasks';
import { saveUsage } from '../modules/site/usage-counts';

export interface ServiceOptions extends Partial<Pick<Context, 'now' | 'env' | 'gatewayFor' | 'print' | 'proxyCount'>> {
  database: Database;
  restaurants: Restaurants;
  keptChunksFolder?: string;
  /** Where mail and texts go when no carrier is set. By default, where tickets do. */
  printMessage?: (text: string) => void;
  writeLog?: (line: string) => void;
}

export interface Service {
  context: Context;
  fetch: (request: Request, bindings?: object) => Response | Promise<Response>;
  sweep: () => Promise<void>;
  /** Waits for work in progress, then closes the database. */
  close: () => Promise<void>;
}

/** The whole service, with no socket and no timer: whoever runs it supplies those. */
export function createService(options: ServiceOptions): Service {
  const { database, restaurants, now = Date.now, env = {}, print = console.log, proxyCount = 0 } = options;
  const log = createLog(options.writeLog ?? console.error, now);
  const context: Context = {
    database,
    restaurants: controlledRestaurants(restaurants, database, now),
    now,
    env,
    gatewayFor: options.gatewayFor ?? ((restaurant) => chooseGateway(context, restaurant)),
    log,
    print,
    tasks: new Tasks(log),
    memo: new Memo(),
    limiter: new RateLimiter(now),
    post: createPost(env, options.printMessage ?? print),
    proxyCount,
    keptChunksFolder: options.keptChunksFolder,
  };
  return {
    context,
    fetch: createApp(context).fetch,
    sweep: () => sweep(context),
    async close() {
      context.tasks.start('Saving the usage counts', async () => saveUsage(context));
      await context.tasks.idle();
      database.close();
    },
  };
}
