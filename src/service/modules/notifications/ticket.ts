import { linePriceCents, type CartLine, type ChosenOption } from '../../../domain/menu/cart';
import { wallTime } from '../../../domain/time/merchant-time';
import { formatCents } from '../../../domain/pricing/money';
import { dueCents } from '../../../domain/pricing/pricing';
import type { Context } from '../../context';
import { singleLine } from '../../platform/text/single-line';
import type { Order } from '../ordering/order';
import type { StatusChange } from '../ordering/order-events';

const WIDTH = 48;
const RULE = '-'.repeat(WIDTH);

function priced(label: string, cents: number): string {
  return `${label.padEnd(WIDTH - 11)} ${formatCents(cents).padStart(10)}`;
}

function labelled(label: string, text = ''): string[] {
  return text ? [`${label}: ${text}`] : [];
}

export function optionText({ name, count, priceCents }: ChosenOption): string {
  const surcharge = priceCents === 0 ? '' : ` (${formatCents(priceCents * count)})`;
  return `${count > 1 ? `${count} x ` : ''}${name}${surcharge}`;
}

function itemRows(line: CartLine): string[] {
  const options = line.options.map((option) => `    + ${optionText(option)}`);
  const title = priced(`${line.count} x ${line.dish.name}`, linePriceCents(line));
  return [title, ...options, ...labelled('    NOTE', line.remarks)];
}

function deliveryRows({ destination, courier }: Order): string[] {
  if (!destination) return [];
  const { address, floor, accessCode, recipient, position } = destination;
  return [
    ...labelled('Address', address),
    ...labelled('Floor', floor),
    ...labelled('Entry code', accessCode),
    ...labelled('Recipient', recipient ? `${recipient.name} ${recipient.phone}`.trim() : ''),
    ...labelled('Priced to', position ? `${position.lat.toFixed(5)}, ${position.lon.toFixed(5)}` : ''),
    ...(destination.isConfirmed === false ? ['Check that this point is the address'] : []),
    ...(courier === 'thirdParty' ? ['Book a courier'] : []),
  ];
}

function moneyRows({ breakdown, paymentMethod }: Order): string[] {
  const parts = Object.entries({
    Subtotal: breakdown.subtotalCents,
    Offer: -breakdown.offerCents,
    Coupon: -breakdown.couponCents,
    Points: -breakdown.pointsCents,
    Tax: breakdown.taxCents,
    Packing: breakdown.packingCents,
    Delivery: breakdown.deliveryCents,
    Service: breakdown.serviceCents,
    Tip: breakdown.tipCents,
    Total: breakdown.totalCents,
    'Gift card': -breakdown.giftCardCents,
  });
  const due = dueCents(breakdown);
  const method = { card: 'PAID BY CARD', inStore: 'TO PAY IN STORE', cash: 'TO PAY IN CASH' }[paymentMethod];
  return [
    ...parts.filter(([, cents]) => cents !== 0).map(([label, cents]) => priced(label, cents)),
    due === 0 ? 'NOTHING TO PAY' : priced(method, due),
  ];
}

export function ticketText(order: Order, restaurantName: string): string {
  const ready = wallTime(order.readyAt, order.timeZone).format('ddd MMM D, h:mm A');
  const rows = [
    '='.repeat(WIDTH),
    `${restaurantName}: order #${order.number}`,
    `${order.type.toUpperCase()} ${order.isScheduled ? 'scheduled for' : 'as soon as possible, by'} ${ready}`,
    ...labelled('Name', order.contact.name),
    ...labelled('Phone', order.contact.phone),
    ...deliveryRows(order),
    RULE,
    ...order.lines.flatMap(itemRows),
    ...labelled('NOTE', order.note),
    ...labelled('Tableware', order.tablewareCount > 0 ? String(order.tablewareCount) : ''),
    RULE,
    ...moneyRows(order),
    '='.repeat(WIDTH),
  ];
  return rows.map(singleLine).join('\n');
}

/** The kitchen hears of an order when it is placed, and again only if it is then cancelled. */
export function printTicket({ restaurants, print }: Context, { order, from }: StatusChange): void {
  const name = restaurants.byId(order.merchantId)?.name ?? order.merchantId;
  if (order.status === 'placed') print(ticketText(order, name));
  if (order.status === 'cancelled' && from !== 'unpaid') print(singleLine(`${name}: order #${order.number} CANCELLED`));
}
