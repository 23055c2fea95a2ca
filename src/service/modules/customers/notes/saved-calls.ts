import type { CallNote, CallNotes } from '../../../platform/http/api-notes';

type Note = Omit<CallNote, 'summary'>;

const read: Note = { chosen: ['reply'] };
const change: Note = { chosen: ['reply'], refusals: ['notFound', 'refused'] };
const changeAtOurPath: Note = { ...change, chosen: ['path', 'reply'] };
const ofCard: Note = {
  fields: { paymentToken: "+From a processor's hosted fields, or a 402's `clientSecret` once its check is passed." },
  refusals: ['declined', 'notFound', 'refused', 'payTypeUnavailable'],
};
const ofDish = { type: '1 a dish, 2 a combo.' };

export const SAVED_CALLS: CallNotes = {
  '/CustomerCardServe/getCustomerCard': {
    summary: 'Saved cards',
    fields: { cardNumber: 'Base64 of a mask that ends in the last four digits. A whole number works too.' },
  },
  '/CustomerCardServe/haveCard': { ...read, summary: 'Whether a card is saved' },
  '/CustomerCardServe/saveCustomerCard': { ...change, ...ofCard, summary: 'Save a card; the reply is its id' },
  '/CustomerCardServe/updateCustomerCard': {
    ...changeAtOurPath,
    ...ofCard,
    summary: 'Change a saved card',
    rules: 'A masked or empty number keeps the card.',
  },
  '/CustomerCardServe/delCustomerCard': { ...change, summary: 'Delete a saved card' },
  '/CustomerAddressServe/getAddressByCid': { ...read, summary: 'Saved addresses' },
  '/CustomerAddressServe/userDefaultAddress': { ...read, summary: 'The default address, or null' },
  '/CustomerAddressServe/saveCustomerAddress': { ...changeAtOurPath, summary: 'Save an address; the reply is its id' },
  '/CustomerAddressServe/updateCustomerAddress': { ...changeAtOurPath, summary: 'Change a saved address' },
  '/CustomerAddressServe/delCustomerAddress': { ...changeAtOurPath, summary: 'Delete a saved address' },
  '/customerWeb/favorites/list': { ...read, summary: 'Favorite dishes and combos' },
  '/customerWeb/favorites/handle': { ...change, summary: 'Add or remove a favorite', fields: ofDish },
  '/customerWeb/menu/favoriteStatus': { summary: 'Whether a dish is a favorite', fields: ofDish },
  '/customerWeb/menu/getDealDetail/{id}': { summary: "A combo's groups", chosen: ['path'], refusals: ['notFound'] },
  '/customerWeb/menu/getDealInfo/{id}': {
    summary: 'A combo with its groups',
    chosen: ['reply'],
    refusals: ['notFound'],
  },
};
