import { getMenuTree } from '../../../src/wire/catalog/menu';
import { getMerchant } from '../../../src/wire/catalog/merchant';
import { getCustomerOrderInfo } from '../../../src/wire/ordering/order-info';
import { addUserOrder } from '../../../src/wire/ordering/payment';
import { daily } from '../../support/test-service';
import type { Tour } from './tour';

export async function useDeals({ service }: Tour) {
  const { tax, menu } = service.restaurant();
  const only = { dishIds: [service.item('Apple Pie').id], comboIds: menu.combos.map(({ id }) => id) };
  const limits = { hours: daily('00:00-00:00'), orderType: 'pickup' as const, only };
  const discount = { kind: 'fixed' as const, cents: 100 };
  service.edit({
    tax: { ...tax, rates: [{ name: 'grocery', ratePerTenMillion: 0, ...only }] },
    deals: [{ title: 'Pie day', discount, minSubtotalCents: 0, limits, stacksWithCoupon: false }],
  });
  service.editItem('Apple Pie', { servedHours: limits.hours });
  await service.call(getMerchant, {});
  await service.call(getMenuTree, {});
  const order = service.order([service.line('Apple Pie', { count: 2 })], { totalAmount: 1750 });
  const { orderId, orderToken } = await service.call(addUserOrder, order);
  await service.call(getCustomerOrderInfo, { orderId }, { orderToken });
}
