import { useMemo, type ReactNode } from 'react';
import { addLine, dishCount, newLine } from '../../../domain/menu/cart';
import { marksOf, passesFilter } from '../../../domain/menu/diet-filter';
import type { Dish } from '../../../domain/menu/menu';
import { Picture } from '../../../ui/display/picture';
import { fetchUpsells } from '../../api/catalog/upsells';
import { useQuery } from '../../blocks/async/use-query';
import { usePriceText } from '../../blocks/order/use-price-text';
import { useName } from '../../i18n/use-name';
import { useText } from '../../i18n/use-text';
import { changeCart } from '../../state/cart/cart';
import { cartStore } from '../../state/cart/cart-store';
import { useStore, useStorefront } from '../../state/context';
import { fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { dietFilterStore } from '../../state/menu/diet-filter-store';
import { menuDate } from '../../state/menu/menu';
import { menuStore } from '../../state/menu/menu-store';
import { openDialog } from '../../state/shell/dialog-store';
import offersText from '../../i18n/en/offers.json';
import styles from './offers.module.css';

const MAX_UPSELLS = 6;

/** Suggestions that are not in the cart yet, and pass the diet filter. One with nothing to choose is added by a single tap. */
export function UpsellRow(): ReactNode {
  const t = useText(offersText);
  const storefront = useStorefront();
  const nameOf = useName();
  const priceText = usePriceText();
  const cart = useStore(cartStore, (state) => state.lines);
  const date = useStore(fulfilmentStore, () => menuDate(storefront));
  const { data = [] } = useQuery(date, (client) => fetchUpsells(client, date));
  const filter = useStore(dietFilterStore, (state) => state);
  const categories = useStore(menuStore, (state) => state.categories);
  const marks = useMemo(() => marksOf(categories ?? []), [categories]);
  const dishes = data
    .filter((dish) => !dish.soldOut && !dishCount(cart, dish) && passesFilter(dish, filter, marks))
    .slice(0, MAX_UPSELLS);

  function add(dish: Dish): void {
    if (dish.hasOptions !== false || dish.noticeMinutes || dish.onlyFor)
      return openDialog(storefront, { kind: 'dish', dish });
    changeCart(storefront, (lines) => addLine(lines, newLine(dish)));
  }

  if (dishes.length === 0) return null;
  return (
    <div role="group" aria-label={t('offer.upsells')} className={styles.upsells}>
      <b aria-hidden>{t('offer.upsells')}</b>
      <div>
        {dishes.map((dish) => {
          const { pictureUrl } = dish;
          const name = nameOf(dish);
          const price = priceText(dish);
          return (
            <button
              key={dish.kind + dish.id}
              type="button"
              aria-label={t('offer.add', { name, price })}
              onClick={() => add(dish)}
            >
              <Picture src={pictureUrl} seed={dish.name} size={44} />
              <span>
                <b>{name}</b> {dish.isFromPrice ? price : '+' + price}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
