import type { CallNotes } from '../../../platform/http/api-notes';

export const MENU_CALLS: CallNotes = {
  '/HomePage/getBannerList': { summary: 'Banners above the menu', chosen: ['reply'] },
  '/customerWeb/menu/getMenuTree': { summary: 'Categories, with the dishes served at a time', chosen: ['reply'] },
  '/customerWeb/menu/getSignatureList': { summary: 'Signature dishes', chosen: ['request', 'reply'] },
  '/customerWeb/menu/getDishesTree': { summary: "A dish's option groups", refusals: ['notFound'] },
  '/customerWeb/menu/getDealList': { summary: 'Combos, as dishes with `dishType` 2', chosen: ['reply'] },
  '/customer-menu-upsell-serve/upsell-list': { summary: 'Dishes to suggest in the cart', chosen: ['reply'] },
};
