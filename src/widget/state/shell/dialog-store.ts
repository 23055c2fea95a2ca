import type { Dish } from '../../../domain/menu/menu';
import type { When } from '../../../domain/order/fulfilment';
import type { OrderType } from '../../../domain/order/order';
import type { Why } from '../../../domain/why';
import { defineStore } from '../define-store';
import type { Storefront } from '../storefront';

/** Each kind has its component in `app/dialogs`. */
export type DialogRequest =
  /** `editKey` is the `lineKey` of the cart line being edited. */
  | { kind: 'dish'; dish: Dish; editKey?: string }
  | { kind: 'cart' }
  /** `why` is the service's answer to an order of `orderType`. */
  | { kind: 'closedAtTime'; why?: Why; orderType?: OrderType | null }
  | { kind: 'hours' }
  /** `startAt` is shown in place of the order's own time. */
  | { kind: 'orderDetails'; orderType: OrderType; startAt?: When | null }
  /** `dish` is about to join the cart, so the time must suit it too. */
  | { kind: 'pickTime'; orderType: OrderType; dish?: Dish };

export type DialogKind = DialogRequest['kind'];

export type DialogProps<Kind extends DialogKind> = Extract<DialogRequest, { kind: Kind }> & { onClose: () => void };

/** The open modal dialogs, topmost last. */
export const dialogStore = defineStore<{ open: DialogRequest[] }>({ open: [] });

export function openDialog(storefront: Storefront, request: DialogRequest): void {
  dialogStore(storefront).setState(({ open }) => ({
    open: [...open.filter(({ kind }) => kind !== request.kind), request],
  }));
}

/** Closes the dialog of one kind, or all of them. */
export function closeDialog(storefront: Storefront, kind?: DialogKind): void {
  dialogStore(storefront).setState(({ open }) => ({ open: open.filter((each) => kind && each.kind !== kind) }));
}
