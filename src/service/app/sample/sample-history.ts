import { newLine } from '../../../domain/menu/cart';
import { MINUTE_MS } from '../../../domain/time/merchant-time';
import type { OrderStatus } from '../../../domain/order/order';
import { priceOrder } from '../../../domain/pricing/pricing';
import { DAY_MS } from '../../../domain/time/time-zone';
import { saveTestCard } from '../../adapters/test-gateway/test-vault';
import type { CallContext, Context } from '../../context';
import type { Restaurant } from '../../modules/catalog/restaurant';
import { menuItems, type MenuItem } from '../../modules/catalog/restaurant-menu';
import { savedAddresses } from '../../modules/customers/saved/addresses';
import { savedCards } from '../../modules/customers/saved/cards';
import { addFavorite } from '../../modules/customers/saved/favorites';
import { ownerOf } from '../../modules/customers/saved/owner';
import type { Account } from '../../modules/customers/store/accounts';
import { addToTimeline, insertOrder } from '../../modules/ordering/store/orders';
import { testBooks } from '../../modules/payments/store/test-books';
import { randomId, randomToken } from '../../platform/random-id';

const PAST_ORDERS = [
  { daysAgo: 16, names: ['Sunday Ragù'] },
  { daysAgo: 7, names: ['Herb Roast Chicken', 'Rosemary Fries'] },
];
const FAVORITES = ['Sunday Ragù', 'Juniper Burger', 'Herb Roast Chicken'];
const MINUTES_TO: [OrderStatus, number][] = [
  ['placed', 0],
  ['preparing', 3],
  ['ready', 19],
  ['completed', 26],
];

/** Written straight to the store, so that no ticket, message or webhook goes out for an order that is long over. */
async function addPastOrder(
  { database, restaurant }: CallContext,
  member: Account,
  items: MenuItem[],
  createdAt: number,
): Promise<void> {
  const lines = items.map((item) => newLine(item));
  const { tax, packing, timeZone } = restaurant;
  const order = await insertOrder(
    database,
    {
      id: randomId(),
      merchantId: restaurant.id,
      customerId: member.id,
      token: randomToken(),
      status: 'completed',
      type: 'pickup',
      paymentMethod: 'inStore',
      cartKey: '',
      draftKey: '',
      createdAt,
      readyAt: createdAt + 20 * MINUTE_MS,
      expiresAt: null,
    },
    {
      lines,
      ...priceOrder(lines, { orderType: 'pickup', tax, packing }),
      contact: { name: member.nickname, phone: member.phone, email: member.email },
      note: '',
      tablewareCount: 0,
      isScheduled: false,
      timeZone,
      courier: restaurant.delivery.courier,
      destination: null,
      coupon: null,
    },
  );
  for (const [status, minutes] of MINUTES_TO) {
    await addToTimeline(database, order.id, status, createdAt + minutes * MINUTE_MS);
  }
}

async function addSavedDetails(context: CallContext, { nickname }: Account): Promise<void> {
  const billing = { holder: nickname, zip: '10001' };
  const card = { ...billing, brand: 'visa', number: '4242424242424242', expiry: '1239', cvv: '' } as const;
  const vaulted = await saveTestCard(testBooks(context.database), { kind: 'card', card });
  if (vaulted.state === 'saved')
    await savedCards.add(ownerOf(context), { ...vaulted.card, ...billing, provider: 'test' }, true);
  const address = {
    text: '350 5th Avenue, New York, NY 10001',
    parts: { street: '350 5th Avenue', city: 'New York', state: 'NY', zip: '10001', country: 'US' },
    floor: 'Floor 12',
    accessCode: '',
    contact: { name: '', phone: '', email: '' },
    position: { lat: 40.7484, lon: -73.9846 },
    provider: 'pelias',
    positionExpiresAt: null,
  };
  await savedAddresses.add(ownerOf(context), address, true);
}

/** Gives the sample's member past orders, a test card, an address and favourites. */
export async function seedSampleHistory(service: Context, restaurant: Restaurant, member: Account): Promise<void> {
  const context = { ...service, restaurant, caller: { customerId: member.id, token: '', orderToken: '', address: '' } };
  const named = (names: string[]): MenuItem[] => menuItems(restaurant.menu).filter(({ name }) => names.includes(name));
  for (const { daysAgo, names } of PAST_ORDERS)
    await addPastOrder(context, member, named(names), service.now() - daysAgo * DAY_MS);
  for (const item of named(FAVORITES)) await addFavorite(context, item);
  await addSavedDetails(context, member);
}
