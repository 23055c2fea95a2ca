// What a customer needs after the first dish is on screen. It is one chunk, fetched as soon as the menu is drawn.
import type { ReactNode } from 'react';
import { dishKey } from '../../../domain/menu/menu';
import { CartDialog } from '../../features/cart/cart-dialog';
import { CartDock } from '../../features/cart/cart-dock';
import { FavoriteHeart } from '../../features/favorites/favorite-heart';
import { DishDialog } from '../../features/menu/dish-dialog';
import { OfferLine } from '../../features/rewards/offer-line';
import { UpsellRow } from '../../features/rewards/upsell-row';
import { useOfferTerms } from '../../features/rewards/use-offer-terms';
import type { DialogProps } from '../../state/shell/dialog-store';

/** What other features show between the cart's lines and its price. */
const cartExtras: ReactNode = (
  <>
    <UpsellRow />
    <OfferLine />
  </>
);

export function HomeCart(): ReactNode {
  useOfferTerms();
  return <CartDock>{cartExtras}</CartDock>;
}

export function HomeCartDialog({ onClose }: DialogProps<'cart'>): ReactNode {
  return <CartDialog onClose={onClose}>{cartExtras}</CartDialog>;
}

export function HomeDishDialog(props: DialogProps<'dish'>): ReactNode {
  return <DishDialog key={dishKey(props.dish)} {...props} titleAction={<FavoriteHeart dish={props.dish} />} />;
}
