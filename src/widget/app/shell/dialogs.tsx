import type { ComponentType, ReactNode } from 'react';
import { onDemand } from '../../blocks/async/on-demand';
import { useStore, useStorefront } from '../../state/context';
import { closeDialog, dialogStore, type DialogKind, type DialogProps } from '../../state/shell/dialog-store';
import { merchantStore } from '../../state/menu/merchant-store';

const timeScreens = (): Promise<typeof import('../../features/fulfilment/time-screens')> =>
  import('../../features/fulfilment/time-screens');

const Dish = onDemand(async () => (await import('../stages/cart-stage')).HomeDishDialog);
const Cart = onDemand(async () => (await import('../stages/cart-stage')).HomeCartDialog);

export function preloadDialogs(): void {
  void Dish.preload();
  void Cart.preload();
}

const DIALOGS: { [Kind in DialogKind]: ComponentType<DialogProps<Kind>> } = {
  dish: Dish,
  cart: Cart,
  closedAtTime: onDemand(
    async () => (await import('../../features/merchant/closed-at-time-dialog')).ClosedAtTimeDialog,
  ),
  hours: onDemand(async () => (await timeScreens()).HoursDialog),
  orderDetails: onDemand(async () => (await timeScreens()).DetailsDialog),
  pickTime: onDemand(async () => (await timeScreens()).PickTimeDialog),
};

export function Dialogs(): ReactNode {
  const storefront = useStorefront();
  const open = useStore(dialogStore, (state) => state.open);
  const hasMerchant = useStore(merchantStore, (state) => state.merchant !== null && state.status !== 'missing');
  if (!hasMerchant) return null;
  return open.map((request) => {
    const Dialog = DIALOGS[request.kind] as ComponentType<DialogProps<DialogKind>>;
    return <Dialog key={request.kind} {...request} onClose={() => closeDialog(storefront, request.kind)} />;
  });
}
