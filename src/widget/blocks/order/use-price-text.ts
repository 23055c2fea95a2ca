import type { Dish } from '../../../domain/menu/menu';
import { formatCents } from '../../../domain/pricing/money';
import menuText from '../../i18n/en/menu.json';
import { useText } from '../../i18n/use-text';

/** `$12.00`, or `from $12.00` where the dish has dearer sizes. */
export function usePriceText(): (dish: Dish) => string {
  const t = useText(menuText);
  return ({ priceCents, isFromPrice }) =>
    isFromPrice ? t('menu.fromPrice', { price: formatCents(priceCents) }) : formatCents(priceCents);
}
