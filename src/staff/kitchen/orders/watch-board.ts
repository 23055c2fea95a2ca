import { kitchenBoard } from '../../../wire/staff/kitchen';
import type { Kitchen } from '../kitchen';

const POLL_MS = 750;
/** One dropped request is no reason to alarm a kitchen. */
const PATIENCE_MS = 2000;
/** The clock moves in steps, so that a quiet board is not drawn again at every poll. */
const CLOCK_STEP_MS = 10_000;

const latestRefresh = new WeakMap<Kitchen, Promise<unknown>>();

/** Says whether the service answered. Refreshes take turns, so an older board never replaces a newer one. */
export function refreshBoard(kitchen: Kitchen): Promise<boolean> {
  const { store } = kitchen;
  const refresh = async (): Promise<boolean> => {
    const { token, board } = store.getState();
    if (!token) return false;
    const reply = await kitchen.call(kitchenBoard, { version: board?.version ?? '' }).catch(() => null);
    if (!reply || token !== store.getState().token) return false;
    const now = Math.floor(reply.now / CLOCK_STEP_MS) * CLOCK_STEP_MS;
    store.setState({ board: reply.board ?? board, now, connection: 'live' });
    return true;
  };
  const result = (latestRefresh.get(kitchen) ?? Promise.resolve()).then(refresh);
  latestRefresh.set(kitchen, result);
  return result;
}

/** Keeps the board current until the returned function is called. */
export function watchBoard(kitchen: Kitchen): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  let heardAt = performance.now();
  async function poll(): Promise<void> {
    const isHeard = await refreshBoard(kitchen);
    if (isStopped) return;
    if (isHeard) heardAt = performance.now();
    else if (performance.now() - heardAt > PATIENCE_MS) kitchen.store.setState({ connection: 'lost' });
    timer = setTimeout(() => void poll(), POLL_MS);
  }
  void poll();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
