import { defineLastingStore } from '../define-store';

export interface DrawerState {
  isOpen: boolean;
  /** Set while a bank's challenge may show. The drawer then leaves the top layer, which would cover the challenge. */
  isChallenged: boolean;
}

/** It has no effect unless `display` is `drawer`. */
export const drawerStore = defineLastingStore<DrawerState>({ isOpen: false, isChallenged: false });
