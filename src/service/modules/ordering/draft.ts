import { phoneKey } from '../../../domain/customer/typed-input';
import type { DishRef } from '../../../domain/menu/menu';
import type { AskedLine } from '../../../domain/menu/price-line';
import type { Recipient } from '../../../domain/order/fulfilment';
import type { Contact, OrderType } from '../../../domain/order/order';
import type { Position } from '../../../domain/places/address';
import { sha256 } from '../../platform/secrets';

export interface DraftLine extends DishRef, AskedLine {}

export interface Destination {
  address: string;
  position: Position | null;
  /** Set once it is priced. False when no map of ours knows the address, so `position` is the customer's word. */
  isConfirmed?: boolean;
  floor: string;
  accessCode: string;
  recipient?: Recipient;
  /** A courier's held quote, or empty. */
  quoteId: string;
}

/** What a customer asks for. Nothing in it is trusted, and it carries no dish's name or price. */
export interface OrderDraft {
  /** Null only while a cart is being checked. */
  type: OrderType | null;
  lines: DraftLine[];
  /** Null is as soon as possible. */
  scheduledAt: number | null;
  contact: Contact;
  note: string;
  tablewareCount: number;
  /** Null unless it is for delivery. */
  destination: Destination | null;
  tipCents: number;
  couponId: string;
  couponCode: string;
  usesPoints: boolean;
  giftCardCents: number;
  /** The total that the customer saw. */
  expectedTotalCents: number;
}

/** The choices say what was taken off, so a line is the same whether or not its client lists that too. */
function keyed({ without: _without, ...line }: DraftLine): DraftLine {
  return line;
}

function digest(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 22);
}

/**
 * Equal for two drafts that ask for the same, from the same account, coupons apart. The address's text stands for its
 * position, since an order records the point that the service found rather than the one that was sent.
 */
export function draftKey(draft: OrderDraft, customerId: string | null): string {
  return digest([
    {
      ...draft,
      lines: draft.lines.map(keyed),
      couponId: '',
      couponCode: '',
      destination: { ...draft.destination, position: null },
    },
    customerId,
  ]);
}

/** Equal for the same food, time and phone: what a customer would call the same order. */
export function cartKey({ type, lines, scheduledAt, contact }: OrderDraft): string {
  return digest([type, lines.map((line) => JSON.stringify(keyed(line))).sort(), scheduledAt, phoneKey(contact.phone)]);
}
