import { addLine, type CartChange } from '../../../domain/menu/cart';
import { isAvailable } from '../../../domain/merchant';
import { fetchLinesAgain } from '../../api/ordering/order-history';
import type { OrderRecord } from '../../api/ordering/order-info';
import { cartStore } from './cart-store';
import { contactStore } from '../checkout/contact-store';
import { openDialog } from '../shell/dialog-store';
import { fulfilmentStore } from '../fulfilment/fulfilment-store';
import { merchantStore } from '../menu/merchant-store';
import { navigate } from '../shell/route-store';
import type { Storefront } from '../storefront';
import { changeCart } from './cart';
import { menuDate } from '../menu/menu';

/**
 * Merges a past order into the cart. When that order is all there is and can be made whole, checkout comes next.
 * Otherwise the cart opens, as the customer has something to look over.
 */
export async function orderAgain(storefront: Storefront, order: OrderRecord): Promise<void> {
  const lines = await fetchLinesAgain(storefront.client, order.id, menuDate(storefront));
  const wasEmpty = cartStore(storefront).getState().lines.length === 0;
  changeCart(storefront, (cart) =>
    lines.reduce<CartChange>(
      (before, line) => {
        const after = addLine(before.cart, line);
        return { cart: after.cart, limit: after.limit ?? before.limit };
      },
      { cart, limit: null },
    ),
  );
  contactStore(storefront).setState(({ name, phone }) => ({ name: name || order.name, phone: phone || order.phone }));
  if (!wasEmpty || lines.length === 0 || lines.some((line) => line.invalid))
    return openDialog(storefront, { kind: 'cart' });

  navigate(storefront, '/checkout');
  const { orderType } = order;
  const terms = merchantStore(storefront).getState().merchant?.availability[orderType];
  if (terms && isAvailable(terms) && orderType !== fulfilmentStore(storefront).getState().orderType) {
    openDialog(storefront, { kind: 'orderDetails', orderType });
  }
}
