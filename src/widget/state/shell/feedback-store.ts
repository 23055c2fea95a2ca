import { defineLastingStore } from '../define-store';
import type { Storefront } from '../storefront';

export type Tone = 'info' | 'success' | 'error';

/** What a flow can tell the customer. The shell has the words, as `notice.<code>`. */
export type NoticeCode =
  | 'loginExpired'
  | 'quantityLimit'
  | 'linesLimit'
  | 'unserved'
  | 'otherType'
  | 'repriced'
  | 'noMerchant';

export type Toast = { tone: Tone } & ({ text: string } | { code: NoticeCode });

export interface Feedback {
  toast: Toast | null;
  /** Calls under way that show Loading. */
  busyCount: number;
  /** Parts of the screen that show a skeleton. */
  skeletonCount: number;
}

export const feedbackStore = defineLastingStore<Feedback>({ toast: null, busyCount: 0, skeletonCount: 0 });

export function showToast(storefront: Storefront, toast: Toast): void {
  feedbackStore(storefront).setState({ toast });
}
