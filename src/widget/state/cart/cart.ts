import {
  itemCount,
  subtotalCents,
  unitPriceCents,
  validLines,
  type Cart,
  type CartChange,
} from '../../../domain/menu/cart';
import { cartStore } from './cart-store';
import type { CartSummary } from '../events';
import { showToast } from '../shell/feedback-store';
import type { Storefront } from '../storefront';

/** Applies one of the domain's cart functions to the latest cart, which another tab may just have changed. */
export function changeCart(storefront: Storefront, change: (cart: Cart) => Cart | CartChange): void {
  const store = cartStore(storefront);
  storefront.storage.sync();
  const result = change(store.getState().lines);
  const { cart, limit } = 'cart' in result ? result : { cart: result, limit: null };
  store.setState({ lines: cart });
  if (limit) showToast(storefront, { tone: 'info', code: `${limit}Limit` });
}

/** The cart as the host page may see it: no remarks, which can be personal. */
export function summariseCart(cart: Cart): CartSummary {
  return {
    count: itemCount(cart),
    subtotalCents: subtotalCents(cart),
    items: validLines(cart).map((line) => {
      const { id, kind, name } = line.dish;
      return { id, kind, name, count: line.count, unitPriceCents: unitPriceCents(line) };
    }),
  };
}
