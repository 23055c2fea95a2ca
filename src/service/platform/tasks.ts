import type { Log } from './log';

/** Work that outlives a turn of the event loop. Shutdown waits for all of it. */
export class Tasks {
  readonly #log: Log;
  readonly #running = new Set<Promise<unknown>>();
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(log: Log) {
    this.#log = log;
  }

  #track(settled: Promise<unknown>): void {
    this.#running.add(settled);
    void settled.then(() => this.#running.delete(settled));
  }

  /** Starts work that nobody need wait for. A failure is logged under `name` and goes no further. */
  start(name: string, work: () => unknown): void {
    this.#track((async () => work())().catch((error: unknown) => this.#log.error(`${name} failed`, error)));
  }

  /** Runs `work` after all earlier work with the same key has ended. It must not wait for its own key again. */
  inTurn<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#queues.get(key) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.#queues.get(key) === settled) this.#queues.delete(key);
    };
    const settled = result.then(leave, leave);
    this.#queues.set(key, settled);
    this.#track(settled);
    return result;
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
