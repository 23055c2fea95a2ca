import { describe, expect, it } from 'vitest';
import { getDealDetail, getDealInfo, getDishesTree } from '../../src/wire/catalog/dish-options';
import { getDealList, getMenuTree, getSignatureList } from '../../src/wire/catalog/menu';
import { getBannerList, getMerchant, getSettingInfo } from '../../src/wire/catalog/merchant';
import { daily, startService } from '../support/test-service';

const namesIn = (tree: { dishes: { name: string }[] }[]) =>
  tree.flatMap(({ dishes }) => dishes.map(({ name }) => name));

describe('the merchant', () => {
  it('states its terms in the wire’s units', async () => {
    const service = await startService();
    service.edit({
      tax: { ratePerTenMillion: 887_500, afterDiscount: false },
      packing: { kind: 'percent', basisPoints: 200 },
      banners: [{ id: 'b', title: 'Lunch', pictureUrl: 'https://example.com/b.png' }],
    });
    expect(await service.call(getMerchant, {})).toMatchObject({
      merchantId: 'corner',
      shopName: 'Corner Kitchen',
      timeZone: 'America/New_York',
      listAllModiflers: 887_500,
      packing: 200,
      packPercent: 1,
      carryout: 1,
      carryoutInTime: 1,
      delivery: 0,
      isLocalPay: 1,
      isOnlinePay: 1,
    });
    expect(await service.call(getSettingInfo, {})).toMatchObject({ idempotent: 1, payment: { provider: 'test' } });
    expect(await service.call(getBannerList, {})).toEqual([
      { id: 'b', title: 'Lunch', picurl: 'https://example.com/b.png' },
    ]);
  });

  it.each([
    ['18:00-02:00', '06/13/2026 12:30 AM', 1, undefined],
    ['17:30-23:00', '06/10/2026 10:37 PM', 0, { week: 4, nextBusinessHours: '17:30' }],
    ['11:00-14:00 17:00-22:00', '06/10/2026 3:00 PM', 0, { week: 3, nextBusinessHours: '17:00' }],
  ])('open %s, at %s, has ASAP %i and names its next opening', async (hours, time, carryoutInTime, next) => {
    const service = await startService({ time });
    service.editTerms('pickup', { weekly: daily(hours), asapMinutes: 30 });
    expect(await service.call(getMerchant, {})).toMatchObject({ carryoutInTime, nextBusinessHours: next });
  });
});

describe('the menu', () => {
  it('lists dishes with their option groups, signatures and combos', async () => {
    const { call, item } = await startService();
    const dishes = (await call(getMenuTree, {})).flatMap((category) => category.dishes);
    expect(dishes.find(({ name }) => name === 'Burger')).toMatchObject({ price: 1000, dishType: 1, hasOptions: 1 });
    expect(dishes.find(({ name }) => name === 'Soup')).toMatchObject({ soldOut: 1 });
    expect(await call(getDishesTree, { menuId: item('Burger').id })).toMatchObject([
      {
        type: 0,
        minOption: 0,
        dishesList: [
          { name: 'Bacon', price: 200 },
          { name: 'Brisket', price: 500 },
        ],
      },
    ]);
    expect(await call(getSignatureList, {})).toMatchObject([{ name: 'Burger' }]);

    const { id } = item('Lunch Box');
    expect(await call(getDealList, {})).toMatchObject([{ id, dishType: 2, price: 1999 }]);
    const itemList = [{ itemQuantity: 1 }, { itemQuantity: 2 }];
    expect(await call(getDealDetail, { id })).toMatchObject({ itemList });
    expect(await call(getDealInfo, { id })).toMatchObject({ name: 'Lunch Box', itemList });
  });

  it('holds what is served at the time asked about', async () => {
    const { call, clock } = await startService({ time: '06/10/2026 9:00 PM' });
    expect(namesIn(await call(getMenuTree, {}))).not.toContain('Pancakes');
    expect(namesIn(await call(getMenuTree, { date: '06/11/2026 7:00 AM' }))).toContain('Pancakes');
    expect(namesIn(await call(getMenuTree, { date: '06/11/2026 12:00 PM' }))).not.toContain('Pancakes');
    clock.set('06/11/2026 6:00 AM');
    expect(namesIn(await call(getMenuTree, {}))).toContain('Pancakes');
  });

  it('follows an edit at once', async () => {
    const { call, editItem } = await startService();
    await call(getMenuTree, {});
    editItem('Tea', { name: 'Green Tea' });
    expect(namesIn(await call(getMenuTree, {}))).toContain('Green Tea');
  });

  it('refuses an unknown dish and an impossible date', async () => {
    const { send } = await startService();
    expect(await send(getDishesTree, { menuId: 'gone' })).toMatchObject({ status: 200, code: 404 });
    expect(await send(getMenuTree, { date: '02/31/2026 1:00 PM' })).toMatchObject({ status: 400, code: 400 });
  });
});
