import type { RateLimiter } from './platform/limits/rate-limiter';
import type { Log } from './platform/log';
import type { Memo } from './platform/memo';
import type { Post } from './modules/messaging/post';
import type { Gateway } from './modules/payments/gateway';
import type { Restaurant } from './modules/catalog/restaurant';
import type { Restaurants } from './modules/catalog/restaurant-list';
import type { Database } from './platform/database/sqlite-file';
import type { Tasks } from './platform/tasks';

/** Everything that a use case may touch. Nothing lives at module level, so one process can hold many services. */
export interface Context {
  database: Database;
  restaurants: Restaurants;
  /** The clock, in epoch ms. */
  now: () => number;
  env: Readonly<Record<string, string | undefined>>;
  /** Null for a restaurant that takes no cards. */
  gatewayFor: (restaurant: Restaurant) => Gateway | null;
  log: Log;
  /** For the restaurant's staff, such as a ticket. Unlike the log, it may hold a customer's details. */
  print: (text: string) => void;
  tasks: Tasks;
  memo: Memo;
  limiter: RateLimiter;
  post: Post;
  /** How many reverse proxies stand in front of the service. */
  proxyCount: number;
  /** Where the chunks of earlier builds are, if any are kept. */
  keptChunksFolder?: string;
}

/** Who is making a call. */
export interface Caller {
  /** Null for a guest. */
  customerId: string | null;
  /** The login token as sent, valid or not. Like `orderToken`, it is empty when none came. */
  token: string;
  orderToken: string;
  address: string;
}

/** The context of one call to one restaurant. */
export interface CallContext extends Context {
  restaurant: Restaurant;
  caller: Caller;
}
