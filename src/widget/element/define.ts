import { TAG_NAME } from '../api/client/first-requests';
import type { Startup } from './controller';
import { createElementClass } from './storefront-element';

/** Does nothing the second time, so loading the script twice is harmless. */
export function defineElement(startup: Startup): void {
  if (!customElements.get(TAG_NAME)) customElements.define(TAG_NAME, createElementClass(startup));
}
