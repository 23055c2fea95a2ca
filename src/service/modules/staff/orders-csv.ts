import { choiceRows, choiceText, removalText } from '../../../domain/menu/choice-text';
import { nameIn } from '../../../domain/menu/names';
import { formatCents } from '../../../domain/pricing/money';
import { wallTime } from '../../../domain/time/merchant-time';
import type { Amounts, KitchenOrder } from '../../../wire/staff/kitchen-order';
import { singleLine } from '../../platform/text/single-line';

/** Without it, Excel reads the file in the computer's legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/**
 * A spreadsheet runs a cell that starts with = + - or @, quoted or not; an apostrophe before it makes it text.
 * Where the list separator is a semicolon, a cell can also start after one.
 */
function cell(text: string): string {
  const inert = singleLine(text).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function itemsText({ lines }: KitchenOrder): string {
  const texts = lines.map((line) => {
    const { count, remarks } = line;
    const extras = choiceRows(
      line,
      (option) => (option.count > 1 ? `${option.count} x ` : '') + choiceText(option),
      (option) => removalText(option),
    );
    return `${count} x ${nameIn(line, 'en')}${extras.length > 0 ? ` (${extras.join(', ')})` : ''}${remarks && ` [${remarks}]`}`;
  });
  return texts.join(' | ');
}

type Column = (order: KitchenOrder) => string;

const time =
  (field: 'createdAt' | 'readyAt'): Column =>
  (order) =>
    wallTime(order[field], order.timeZone).format('YYYY-MM-DD HH:mm');

function plain(cents: number): string {
  return formatCents(cents).replace(/[$,]/g, '');
}

const dollars =
  (field: keyof Amounts): Column =>
  ({ amounts }) =>
    plain(amounts[field]);

const COLUMNS: Record<string, Column> = {
  Ordered: time('createdAt'),
  Number: ({ number }) => String(number),
  Status: ({ status }) => status,
  Type: ({ type }) => type,
  Due: time('readyAt'),
  Name: ({ contact }) => contact.name,
  Phone: ({ contact }) => contact.phone,
  Email: ({ contact }) => contact.email,
  Address: ({ delivery }) => delivery?.address ?? '',
  Items: itemsText,
  Note: ({ note }) => note,
  Subtotal: dollars('subtotalCents'),
  Discounts: dollars('discountCents'),
  Tax: dollars('taxCents'),
  Packing: dollars('packingCents'),
  Delivery: dollars('deliveryCents'),
  Service: dollars('serviceCents'),
  Tip: dollars('tipCents'),
  Total: dollars('totalCents'),
  'Gift card': dollars('giftCardCents'),
  Payment: ({ paymentMethod }) => (paymentMethod === 'inStore' ? 'in store' : paymentMethod),
  Refund: ({ refund }) => (refund === 'none' ? '' : refund),
  'Cancel reason': ({ cancelReason }) => cancelReason,
  'Order id': ({ id }) => id,
  Deal: ({ offerTitle }) => offerTitle ?? '',
  'Check ID': ({ lines }) => (lines.some(({ needsId }) => needsId) ? 'yes' : ''),
};

/** The part of Tax that each named rate makes up, in a column that can be summed. */
function rateColumns(orders: readonly KitchenOrder[]): Record<string, Column> {
  const names = new Set(orders.flatMap(({ taxes = [] }) => taxes.flatMap(({ name }) => name || [])));
  const column =
    (name: string): Column =>
    ({ taxes }) =>
      plain(taxes?.find((part) => part.name === name)?.cents ?? 0);
  return Object.fromEntries([...names].sort().map((name) => [`Of which tax (${name})`, column(name)]));
}

export function ordersCsv(orders: readonly KitchenOrder[]): string {
  const columns = { ...COLUMNS, ...rateColumns(orders) };
  const rows = [Object.keys(columns), ...orders.map((order) => Object.values(columns).map((read) => read(order)))];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
}
