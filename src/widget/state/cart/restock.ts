import { clearInvalidFlags, flagInvalid, lineKey, type CartLine } from '../../../domain/menu/cart';
import { dishKey, type Dish } from '../../../domain/menu/menu';
import { checkOrder } from '../../api/ordering/order-check';
import { payingStore } from '../checkout/paying-store';
import { menuDate } from '../menu/menu';
import type { Storefront } from '../storefront';
import { changeCart } from './cart';
import { cartStore } from './cart-store';
import { currentDraft } from './order-draft';

/**
 * Gives back the unavailable lines that can be made again. The order check decides, because the menu does not show
 * that one of a line's options has gone.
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
  if (check.outcome === 'closed' || date !== menuDate(storefront) || payingStore(storefront).getState().isPaying)
    return;
  const checked = new Map(
    flagInvalid(cart, check.outcome === 'ok' ? [] : check.gone).map((line) => [lineKey(line), line]),
  );
  const isNews = (line: CartLine): boolean => JSON.stringify(checked.get(lineKey(line))) !== JSON.stringify(line);
  if (!hopeful.some(isNews)) return;
  changeCart(storefront, (latest) =>
    latest.map((line) => {
      const { invalid, fault } = (line.invalid && checked.get(lineKey(line))) || line;
      return { ...line, invalid, fault };
    }),
  );
}
