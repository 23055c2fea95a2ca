import type { CallNotes } from '../../../platform/http/api-notes';

export const SITE_CALLS: CallNotes = {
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
};
