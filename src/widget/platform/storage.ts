const PREFIX = 'order-storefront:';
const VERSION = '2.0';

/** `local` outlives the tab and is shared with other tabs; `session` belongs to one tab. */
export type StorageArea = 'local' | 'session';

/** One stored JSON value. Nothing here throws: where storage is blocked or full, the caller's memory is all there is. */
export interface Slot {
  /** Undefined when missing or corrupt. */
  read: () => unknown;
  /** Undefined removes it. */
  write: (value: unknown) => void;
}

export interface ScopedStorage {
  /** `onChange` runs when another tab or element has changed the value. */
  slot: (area: StorageArea, name: string, onChange?: () => void) => Slot;
  /** Removes every value but those that are named. Their `onChange` runs even where storage is blocked. */
  forget: (area: StorageArea, kept: readonly string[]) => void;
  /** Looks for such changes at once. */
  sync: () => void;
  /** Keeps looking, until the returned function is called. */
  watch: () => () => void;
}

// The browser tells other tabs of a write, but not other elements on this page.
const watchersOnPage = new Set<() => void>();

function attempt<T>(area: StorageArea, work: (storage: Storage) => T): T | undefined {
  try {
    return work(area === 'local' ? localStorage : sessionStorage);
  } catch {
    return undefined;
  }
}

function wipeUnlessCurrent(storage: Storage, prefix: string): void {
  if (storage.getItem(`${prefix}version`) === VERSION) return;
  const ours = Object.keys(storage).filter((key) => key.startsWith(prefix));
  ours.forEach((key) => storage.removeItem(key));
  storage.setItem(`${prefix}version`, VERSION);
}

/** The storage belongs to the host's site, so every key is prefixed, and scoped by service and merchant. */
export function createStorage(service: string, merchant: string): ScopedStorage {
  const prefix = `${PREFIX}${encodeURIComponent(service)}:${encodeURIComponent(merchant)}:`;
  const slots: { area: StorageArea; name: string; check: (isForced: boolean) => void }[] = [];
  const sync = (): void => slots.forEach(({ check }) => check(false));
  const tellOthers = (): void => watchersOnPage.forEach((watcher) => watcher !== sync && watcher());
  attempt('local', (storage) => wipeUnlessCurrent(storage, prefix));

  return {
    sync,
    slot(area, name, onChange) {
      const key = prefix + name;
      const stored = (): string | null => attempt(area, (storage) => storage.getItem(key)) ?? null;
      let lastSeen = stored();
      function check(isForced: boolean): void {
        if (!onChange || (!isForced && stored() === lastSeen)) return;
        lastSeen = stored();
        onChange();
      }
      slots.push({ area, name, check });
      return {
        read: () => attempt(area, () => JSON.parse(stored() ?? '') as unknown),
        write(value) {
          attempt(area, (storage) => {
            // The marker is gone if the site's storage was cleared while this page was open.
            if (area === 'local') storage.setItem(`${prefix}version`, VERSION);
            if (value === undefined) storage.removeItem(key);
            else storage.setItem(key, JSON.stringify(value));
          });
          lastSeen = stored();
          tellOthers();
        },
      };
    },
    forget(area, kept) {
      const isKept = (name: string): boolean => name === 'version' || kept.includes(name);
      attempt(area, (storage) => {
        const gone = Object.keys(storage).filter((key) => key.startsWith(prefix) && !isKept(key.slice(prefix.length)));
        gone.forEach((key) => storage.removeItem(key));
      });
      slots.forEach((slot) => slot.area === area && !isKept(slot.name) && slot.check(true));
      tellOthers();
    },

    watch() {
      const controller = new AbortController();
      // A page restored by Back has missed the events that fired while it was away.
      for (const type of ['storage', 'pageshow']) addEventListener(type, sync, { signal: controller.signal });
      watchersOnPage.add(sync);
      sync();
      return () => {
        controller.abort();
        watchersOnPage.delete(sync);
      };
    },
  };
}
