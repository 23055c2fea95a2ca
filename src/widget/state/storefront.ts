import type { StoreApi } from 'zustand/vanilla';
import type { Client } from '../api/client/client';
import type { ScopedStorage } from '../platform/storage';
import type { Config } from './config';
import type { Emit } from './events';

/** One element showing one restaurant. Everything that has state hangs off this, so two elements share nothing. */
export interface Storefront {
  element: HTMLElement;
  config: StoreApi<Config>;
  emit: Emit;
  client: Client;
  storage: ScopedStorage;
}

/** Gives a storefront's own instance of something. */
export type PerStorefront<T> = (storefront: Storefront) => T;

/** Made on first use, so a lazy screen's store is neither downloaded nor listed anywhere until then. */
export function perStorefront<T extends object>(create: PerStorefront<T>): PerStorefront<T> {
  const instances = new WeakMap<Storefront, T>();
  return (storefront) => {
    const instance = instances.get(storefront) ?? create(storefront);
    instances.set(storefront, instance);
    return instance;
  };
}

export function configStore(storefront: Storefront): StoreApi<Config> {
  return storefront.config;
}
