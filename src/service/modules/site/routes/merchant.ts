import { getMerchant, getSettingInfo } from '../../../../wire/catalog/merchant';
import { answer, type Route } from '../../../platform/http/answer';
import { flagOf } from '../../../platform/http/wire-values';
import { geocoderUrlOf } from '../../fulfilment/routes/geocoder';
import { programsOf } from '../../loyalty/programs';
import { merchantView } from './merchant-view';

export const merchantRoutes: Route[] = [
  answer(getMerchant, (_request, context) => merchantView(context)),

  answer(getSettingInfo, async (_request, context) => {
    const { restaurant, gatewayFor } = context;
    const gateway = gatewayFor(restaurant);
    return {
      merchantId: restaurant.id,
      orderTypeIcon: flagOf(restaurant.showsOrderTypeIcons),
      userAgreement: restaurant.userAgreement,
      help: restaurant.help,
      idempotent: 1,
      redemption: 1,
      programs: await programsOf(context),
      longPasswords: 1,
      loginProviders: restaurant.googleClientId ? [{ provider: 'google', clientId: restaurant.googleClientId }] : [],
      geocoderUrl: geocoderUrlOf(restaurant),
      payment: gateway ? { provider: gateway.provider, publishableKey: gateway.publishableKey } : undefined,
    };
  }),
];
