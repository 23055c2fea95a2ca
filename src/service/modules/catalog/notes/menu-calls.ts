import type { CallNotes } from '../../../platform/http/api-notes';

const hours = { chosen: [], fields: { id: "The merchant's id." } };

export const MENU_CALLS: CallNotes = {
  '/HomePage/getMerchant': {
    summary: "The restaurant's details, open state, fees and offers",
    rules: 'Asked on load and every five minutes. Null, an empty `merchantId` or 510 shows the closed page.',
    fields: {
      phone: '+Shown when an order needs a call.',
      lat: "+The restaurant's latitude.",
      lon: "+The restaurant's longitude.",
      deliveryTime: "Delivery's ASAP minutes.",
      packing: "Pickup's packing fee: cents, or basis points when `packPercent` is not 0.",
    },
  },
  '/customerWeb/merchant/getSettingInfo': {
    summary: 'Settings, and the additions that this service supports',
    rules: 'The widget works when this is null or fails.',
    chosen: ['reply'],
  },
  '/HomePage/addMerchantPv': { summary: 'Count a visit', chosen: ['reply'] },
  '/HomePage/getBannerList': { summary: 'Banners above the menu', chosen: ['reply'] },
  '/customerWeb/menu/getMenuTree': { summary: 'Categories, with the dishes served at a time', chosen: ['reply'] },
  '/customerWeb/menu/getSignatureList': { summary: 'Signature dishes', chosen: ['request', 'reply'] },
  '/customerWeb/menu/getDishesTree': { summary: "A dish's option groups", refusals: ['notFound'] },
  '/customerWeb/menu/getDealList': { summary: 'Combos, as dishes with `dishType` 2', chosen: ['reply'] },
  '/customerWeb/menu/getDealDetail/{id}': { summary: "A combo's groups", chosen: ['path'], refusals: ['notFound'] },
  '/customerWeb/menu/getDealInfo/{id}': {
    summary: 'A combo with its groups',
    chosen: ['reply'],
    refusals: ['notFound'],
  },
  '/customer-menu-upsell-serve/upsell-list': { summary: 'Dishes to suggest in the cart', chosen: ['reply'] },
  '/HomePage/getAllgetTime': { ...hours, summary: 'Weekly pickup hours' },
  '/HomePage/getAlldelTime': { ...hours, summary: 'Weekly delivery hours' },
  '/HomePage/sliceTime': {
    summary: 'The times that can be booked on a day, in epoch ms',
    rules: 'The widget asks for today and tomorrow, and offers exactly what comes back.',
    fields: { ...hours.fields, date: 'Any time of the day wanted, as `MM/DD/YYYY h:mm A`.' },
  },
};
