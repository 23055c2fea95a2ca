import { clearInvalidFlags, flagInvalid } from '../../../domain/menu/cart';
import { dishKey, type Dish } from '../../../domain/menu/menu';
import { checkOrder } from '../../api/ordering/order-check';
import { cartStore } from './cart-store';
import type { Storefront } from '../storefront';
import { changeCart } from './cart';
import { menuDate } from '../menu/menu';
import { currentDraft } from './order-draft';

/**
 * Gives back the unavailable lines whose dishes are on offer again. The order check decides, because the menu does
 * not show that one of a line's options has gone.
 */
export async function restoreRestocked(storefront: Storefront, dishes: Dish[]): Promise<void> {
  const { lines } = cartStore(storefront).getState();
  if (!lines.some((line) => line.invalid)) return;
  const onOffer = new Set(dishes.filter((dish) => !dish.soldOut).map(dishKey));
  const hopeful = lines.filter((line) => line.invalid && onOffer.has(dishKey(line.dish)));
  const draft = currentDraft(storefront);
  if (!draft || hopeful.length === 0) return;

  const date = menuDate(storefront);
  const cart = clearInvalidFlags(hopeful);
  const check = await checkOrder(storefront.client, { ...draft, cart }, { quiet: true, parallel: true });
  if (check.outcome === 'closed' || date !== menuDate(storefront)) return;
  const checked = flagInvalid(cart, check.outcome === 'ok' ? [] : check.gone);
  const back = new Set(checked.filter((line) => !line.invalid).map((line) => dishKey(line.dish)));
  if (back.size === 0) return;
  changeCart(storefront, (latest) =>
    latest.map((line) => (back.has(dishKey(line.dish)) ? { ...line, invalid: false } : line)),
  );
}
