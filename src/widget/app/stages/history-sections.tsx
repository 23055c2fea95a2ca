import { CreditCard, Heart, MapPin, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { AddressFormPage } from '../../features/addresses/address-form-page';
import { AddressesPage } from '../../features/addresses/addresses-page';
import { CardFormPage } from '../../features/cards/card-form-page';
import { CardsPage } from '../../features/cards/cards-page';
import { TypedCardFields, type CardFieldsProps } from '../../features/cards/typed-card-fields';
import { FavoritesPage } from '../../features/favorites/favorites-page';
import { OrderDetailsPage } from '../../features/orders/order-details-page';
import { OrderMapPage } from '../../features/orders/order-map-page';
import { OrdersPage } from '../../features/orders/orders-page';
import { useMerchant } from '../../state/menu/merchant-store';
import type { ScreenProps } from '../../state/shell/route-store';
import type { AccountSection } from './account-section';
import { ByProcessor, StripeEntry } from './by-processor';
import { CardEntry } from './card-entry';

const Details = (props: ScreenProps): ReactNode => <OrderDetailsPage {...props} CardEntry={CardEntry} />;
const CardFields = (props: CardFieldsProps): ReactNode => (
  <ByProcessor stripe={<StripeEntry {...props} />} ours={<TypedCardFields {...props} />} />
);
const CardForm = (props: ScreenProps): ReactNode => <CardFormPage {...props} Fields={CardFields} />;

/** The parts of the account that make the next order quicker. */
export const HISTORY_SECTIONS: AccountSection[] = [
  {
    label: 'account.orders',
    Icon: ReceiptText,
    hasTabs: true,
    screens: {
      '/orderAll': OrdersPage,
      '/activeOrder': OrdersPage,
      '/orderCompleted': OrdersPage,
      '/orderNot': OrdersPage,
      '/orderAll/{id}': Details,
      '/orderCompleted/{id}': Details,
      '/orderNot/{id}': Details,
      '/orderMap': OrderMapPage,
    },
  },
  { label: 'account.favorites', Icon: Heart, screens: { '/myFavorites': FavoritesPage } },
  {
    label: 'account.cards',
    Icon: CreditCard,
    useIsHidden: () => !useMerchant().accepts.card,
    screens: { '/card': CardsPage, '/addCard': CardForm, '/editCard/{id}': CardForm },
  },
  {
    label: 'account.addresses',
    Icon: MapPin,
    useIsHidden: () => !useMerchant().availability.delivery.isOffered,
    screens: { '/address': AddressesPage, '/addAddress': AddressFormPage, '/editAddress/{id}': AddressFormPage },
  },
];
