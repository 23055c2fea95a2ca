import { getDeliveryFee, getDeliveryState, getThirdPartyState } from '../../../src/wire/ordering/delivery';
import { getDealDetail, getDealInfo, getDishesTree } from '../../../src/wire/catalog/dish-options';
import { getDealList, getMenuTree, getSignatureList } from '../../../src/wire/catalog/menu';
import { getBannerList, getMerchant, getSettingInfo } from '../../../src/wire/catalog/merchant';
import { getAlldelTime, getAllgetTime, sliceTime } from '../../../src/wire/catalog/schedule';
import { getUpsells } from '../../../src/wire/catalog/upsells';
import { addMerchantPv } from '../../../src/wire/site/visits';
import type { Tour } from './tour';

export const FIFTH_AVENUE = { allAddress: '350 5th Avenue, New York, NY 10001', lat: 40.7484, lon: -73.9846 };

export async function browse({ service: { call, item, edit, editTerms, restaurant } }: Tour) {
  edit({ googleClientId: 'client-1' });
  for (const type of ['pickup', 'delivery'] as const)
    editTerms(type, {
      holidays: [{ date: '2026-07-04', name: 'July 4th' }],
      specialHours: [{ date: '2026-07-03', ranges: [{ beginMinute: 600, endMinute: 960 }] }],
    });
  const date = '06/10/2026 1:00 PM';
  for (const each of [getMerchant, getSettingInfo, getMenuTree, getSignatureList, getUpsells, sliceTime]) {
    await call(each, { date });
  }
  for (const each of [getBannerList, getDealList, getAllgetTime, getAlldelTime, getDeliveryFee]) await call(each, {});
  await call(getMenuTree, { date, allHours: 1 });
  await call(addMerchantPv, { source: 'flyer' });
  await call(getDishesTree, { menuId: item('Juniper Burger').id });
  for (const each of [getDealDetail, getDealInfo]) await call(each, { id: item('Burger Night').id });
  await call(getDealDetail, { id: 'pizza-night' });

  const { allAddress: customerAddress, ...point } = FIFTH_AVENUE;
  await call(getDeliveryState, point);
  const { delivery } = restaurant();
  edit({ delivery: { ...delivery, courier: 'thirdParty', rates: [{ upToMeters: 5000, feeCents: 699 }] } });
  await call(getThirdPartyState, { customerAddress, orderValue: 2400, ...point });
  edit({ delivery });
}
