import { dialogStore } from '../../state/shell/dialog-store';
import { keepingUnfinished } from '../../state/shell/unfinished-store';
import type { Storefront } from '../../state/storefront';

/** A screen's own dialogs are only in the DOM, and one whose code is on its way only in the store. */
function drawnDialogs({ element }: Storefront): Element[] {
  return [...(element.shadowRoot?.querySelectorAll('dialog[open]') ?? [])];
}

export function countDialogs(storefront: Storefront): number {
  return Math.max(drawnDialogs(storefront).length, dialogStore(storefront).getState().open.length);
}

/** Dismisses all but the lowest `count`, as Escape would. */
export function keepDialogs(storefront: Storefront, count: number): void {
  keepingUnfinished(storefront, () => {
    for (const dialog of drawnDialogs(storefront).slice(count).reverse()) dialog.dispatchEvent(new Event('cancel'));
  });
  const { open } = dialogStore(storefront).getState();
  if (open.length > count) dialogStore(storefront).setState({ open: open.slice(0, count) });
}
