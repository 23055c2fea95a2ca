import { sha256 } from '../secrets';

export interface Rate {
  max: number;
  windowMs: number;
}

interface Window {
  count: number;
  endsAt: number;
}

const MAX_KEYS_PER_RATE = 20_000;

/** Counts in fixed windows. Memory is bounded: keys are hashed, and a full table forgets its oldest window. */
export class RateLimiter {
  readonly #tables = new Map<Rate, Map<string, Window>>();
  readonly #now: () => number;
  readonly #maxKeys: number;

  constructor(now: () => number, maxKeys = MAX_KEYS_PER_RATE) {
    this.#now = now;
    this.#maxKeys = maxKeys;
  }

  #openWindow(rate: Rate, key: string): Window | undefined {
    const window = this.#tables.get(rate)?.get(sha256(key));
    return window && window.endsAt > this.#now() ? window : undefined;
  }

  /** How long until `key` may go again: 0 while it is under the rate. */
  waitMs(rate: Rate, key: string): number {
    const window = this.#openWindow(rate, key);
    return window && window.count >= rate.max ? window.endsAt - this.#now() : 0;
  }

  /** A negative change gives back what was counted. */
  add(rate: Rate, key: string, change = 1): void {
    const window = this.#openWindow(rate, key);
    if (window) window.count = Math.max(0, window.count + change);
    if (window || change < 0) return;

    const table = this.#tables.get(rate) ?? new Map<string, Window>();
    const [hash, now] = [sha256(key), this.#now()];
    this.#tables.set(rate, table);
    table.delete(hash);
    // A map keeps the order of insertion, which is also the order in which its windows end.
    for (const [oldest, { endsAt }] of table) {
      if (endsAt > now && table.size < this.#maxKeys) break;
      table.delete(oldest);
    }
    table.set(hash, { count: change, endsAt: now + rate.windowMs });
  }
}
