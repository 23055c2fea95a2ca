import { safeParse, type GenericSchema } from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { StorageArea } from '../platform/storage';
import { perStorefront, type PerStorefront } from './storefront';

export type Store<State> = PerStorefront<StoreApi<State>>;

/** What a logout runs to empty this element's memory. */
export const resetsAtLogout = perStorefront(() => new Set<() => void>());

/** A store in memory, which a logout empties. */
export function defineStore<State>(initial: State): Store<State> {
  return perStorefront((storefront) => {
    const store = createStore(() => initial);
    resetsAtLogout(storefront).add(() => store.setState(initial, true));
    return store;
  });
}

/**
 * A store that is saved on every change and follows other tabs. What is stored is a promise to users: add fields as
 * optional, and have the schema convert older shapes. A value that does not fit gives the initial state,
 * and so does a logout, unless `session.ts` lists the store as lasting.
 */
export function defineSavedStore<State>(
  area: StorageArea,
  name: string,
  schema: GenericSchema<unknown, State>,
  initial: NoInfer<State>,
): Store<State> {
  return perStorefront(({ storage }) => {
    const load = (): State => {
      const result = safeParse(schema, slot.read());
      return result.success ? result.output : initial;
    };
    const slot = storage.slot(area, name, () => {
      loaded = load();
      store.setState(loaded, true);
    });
    let loaded = load();
    const store = createStore(() => loaded);
    store.subscribe((state) => {
      if (state !== loaded) slot.write((loaded = state));
    });
    return store;
  });
}

/** A store in memory that holds nothing of the customer's, and so outlasts a logout. */
export function defineLastingStore<State>(initial: State): Store<State> {
  return perStorefront(() => createStore(() => initial));
}
