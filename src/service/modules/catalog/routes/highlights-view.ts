import type { SentReply } from '../../../../wire/call';
import type { getMerchant } from '../../../../wire/catalog/merchant';
import type { CallContext } from '../../../context';
import { isServedAt, menuItems } from '../restaurant-menu';
import { bannerView, dishView } from './menu-view';

/** More than fill a screen. The rest come with getSignatureList. */
const FIRST_SIGNATURE_DISHES = 12;

export function highlightsView({
  restaurant,
  memo,
  now,
}: CallContext): NonNullable<SentReply<typeof getMerchant>>['highlights'] {
  const { menu, banners, timeZone } = restaurant;
  return {
    banners: banners.map(bannerView),
    signatureDishes: memo
      .of(restaurant, 'signature dishes', () => menuItems(menu).filter((item) => item.isSignature))
      .filter((item) => isServedAt(item, now(), timeZone))
      .slice(0, FIRST_SIGNATURE_DISHES)
      .map(dishView),
    combos: menu.combos.map(dishView),
  };
}
