const FIELD = 'orderStorefront';
const GUARD_MS = 3000;
const GUARD_STEP_MS = 50;

/** What one element showed at an entry of the tab's history. */
export interface View {
  /** Never with setPassword's parameters. */
  route: string;
  isDrawerOpen: boolean;
  /** The `place` of the entry that opening the drawer added, if it added one. */
  drawerPlace?: number;
}

/** Our field of `history.state`, which every element on the page shares. */
export interface Entry {
  /** Tells our entries from the copies that a host's router may carry to another page. */
  path: string;
  /** One more than that of the entry before, along a run of our own. */
  place: number;
  /** The element that added the entry. The page's own entries have none. */
  owner?: string;
  /** How many entries in a row, up to this one, stand for the owner's dialogs. */
  dialogs: number;
  views: Record<string, View | undefined>;
}

export function currentEntry(state: unknown = history.state): Entry | undefined {
  const entry = (state as Record<string, Entry | undefined> | null)?.[FIELD];
  return entry?.path === location.pathname ? entry : undefined;
}

export interface EntryWriter {
  /** Notes the host's state, which following an anchor is about to leave behind. */
  remember: () => void;
  write: (method: 'pushState' | 'replaceState', entry: Entry, address: string) => void;
}

/**
 * Each entry keeps the host's own state beside ours. Routers keep their keys and positions there, and Next.js reloads
 * the page at an entry that has a state without its mark, which an anchor's entry would be once we had written to it.
 */
export function entryWriter(): EntryWriter {
  let host: { path: string; state: unknown } | undefined;

  function remember(): void {
    if (history.state !== null) host = { path: location.pathname, state: history.state };
  }

  function write(method: 'pushState' | 'replaceState', entry: Entry, address: string): void {
    remember();
    const state = host?.path === location.pathname ? host.state : {};
    const hasRoom = typeof state === 'object' && !Array.isArray(state);
    if (hasRoom) history[method]({ ...state, [FIELD]: entry }, '', address);
    else history[method](method === 'pushState' ? { [FIELD]: entry } : state, '', address);
  }

  remember();
  return { remember, write };
}

/**
 * Some routers answer Back by writing their state afresh, at once or when their data has come, as Next.js's pages do.
 * This puts our field back for a while after, and calls `onRestored`. The returned function stops it.
 */
export function guardEntry(writer: EntryWriter, entry: () => Entry | undefined, onRestored: () => void): () => void {
  const [{ length }, until] = [history, Date.now() + GUARD_MS];
  const timer = setInterval(() => {
    const kept = entry();
    if (Date.now() > until || history.length !== length || kept?.path !== location.pathname)
      return clearInterval(timer);
    if (currentEntry()) return;
    writer.write('replaceState', kept, location.href);
    onRestored();
  }, GUARD_STEP_MS);
  return () => clearInterval(timer);
}
