import { dishCount } from '../../../domain/menu/cart';
import type { Dish } from '../../../domain/menu/menu';
import { useStore } from '../context';
import { menuStore } from '../menu/menu-store';
import { cartStore } from './cart-store';

/** The dish that needs the most notice, among `extra` and the cart's. A line that only lacks its notice counts. */
export function useLongestNotice(extra?: Dish): Dish | undefined {
  const { categories, combos } = useStore(menuStore, (state) => state);
  const wanted = useStore(cartStore, (state) => state.lines).map((line) =>
    line.fault?.reason === 'needsNotice' ? { ...line, invalid: false } : line,
  );
  return [...(categories ?? []).flatMap(({ dishes }) => dishes), ...(combos ?? [])]
    .filter((dish) => dish.noticeMinutes && dishCount(wanted, dish) > 0)
    .concat(extra?.noticeMinutes ? extra : [])
    .sort((a, b) => (b.noticeMinutes ?? 0) - (a.noticeMinutes ?? 0))[0];
}
