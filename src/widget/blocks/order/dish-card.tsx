import { memo, type ReactNode } from 'react';
import { dishCount } from '../../../domain/menu/cart';
import type { Dish } from '../../../domain/menu/menu';
import { Picture } from '../../../ui/display/picture';
import { useText } from '../../i18n/use-text';
import { cartStore } from '../../state/cart/cart-store';
import { useStore, useStorefront } from '../../state/context';
import { chooseDish } from '../../state/menu/choose-dish';
import { DishTags } from './dish-tags';
import { ServingTerms } from './served-hours';
import { useName } from '../../i18n/use-name';
import { usePriceText } from './use-price-text';
import menuText from '../../i18n/en/menu.json';
import styles from './dish-card.module.css';

/** One button that opens the dish. A `tile` has its picture on top, for a row that scrolls sideways. */
export const DishCard = memo(function DishCard({ dish, tile }: { dish: Dish; tile?: boolean }): ReactNode {
  const storefront = useStorefront();
  const t = useText(menuText);
  const nameOf = useName();
  const priceText = usePriceText();
  // Each card follows its own count, so a change to the cart redraws one card and not the menu.
  const count = useStore(cartStore, ({ lines }) => dishCount(lines, dish));
  const { name, description, soldOut, pictureUrl } = dish;
  const isPlain = !pictureUrl && !tile;

  return (
    <button
      type="button"
      part="dish"
      disabled={soldOut}
      className={styles.card}
      data-tile={tile}
      onClick={() => chooseDish(storefront, dish)}
    >
      <span className={styles.text} data-plain={isPlain || undefined}>
        <b>{nameOf(dish)}</b>{' '}
        {tile && (
          <span className={styles.tags}>
            <DishTags tags={dish.tags} />
          </span>
        )}
        {!tile && description && <span className={styles.description}>{description}</span>} <ServingTerms dish={dish} />
        <span className={styles.facts}>
          <b>{priceText(dish)}</b> {soldOut && <b>{t('menu.soldOut')}</b>} {!tile && <DishTags tags={dish.tags} />}
        </span>
      </span>
      {!isPlain && <Picture src={pictureUrl} seed={name} widthPx={tile ? 200 : 100} className={styles.picture} />}
      {count > 0 ? (
        <span role="img" aria-label={t('menu.inCart', { count })} className={styles.mark}>
          {count}
        </span>
      ) : (
        !soldOut && <span className={styles.mark} />
      )}
    </button>
  );
});
