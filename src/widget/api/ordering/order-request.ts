import { unitPriceCents, validLines, type Cart, type CartLine } from '../../../domain/menu/cart';
import { optionsText } from '../../../domain/menu/choice-text';
import { takeTime, type Destination, type When } from '../../../domain/order/fulfilment';
import type { Merchant } from '../../../domain/merchant';
import { formatWireTime } from '../../../domain/time/time-zone';
import type { Coupon } from '../../../domain/pricing/offers';
import { splitName, type Contact, type OrderType } from '../../../domain/order/order';
import type { Breakdown } from '../../../domain/pricing/pricing';
import type { SentRequest } from '../../../wire/call';
import type { userOrderCheck } from '../../../wire/ordering/order-check';
import { toDishType } from '../catalog/menu';

/** Everything that the customer has chosen. The cart's check sends it without the checkout form's fields. */
export interface OrderDraft {
  merchant: Merchant;
  cart: Cart;
  breakdown: Breakdown;
  orderType: OrderType | null;
  when: When | null;
  destination: Destination | null;
  /** Holds a third party's quote. */
  quoteId: string;
  coupon: Coupon | null;
  contact?: Contact;
  note?: string;
  tablewareCount?: number;
  /** For the receipt. */
  language?: string;
}

export type OrderRequest = SentRequest<typeof userOrderCheck>;

function toLine(line: CartLine): OrderRequest['menuBOs'][number] {
  const { dish, options } = line;
  return {
    productId: dish.id,
    dishType: toDishType(dish.kind),
    productCategoryId: dish.categoryId,
    menuTypeId: dish.categoryId,
    productName: dish.name,
    productPic: dish.pictureUrl,
    productPrice: unitPriceCents(line),
    productQuantity: line.count,
    note: line.remarks,
    without: (line.without ?? []).map(({ groupId, id }) => ({ groupId, id })),
    sp1: optionsText(line),
    dishes: options.map(({ groupId, id, name, count, priceCents, side }) => ({
      groupId,
      id,
      menuId: dish.id,
      name,
      num: count,
      dishesPrice: priceCents,
      ...(side && { side }),
    })),
  };
}

function contactFields({ name, phone, email }: Contact): Partial<OrderRequest> {
  return { memberName: name, ...splitName(name), memberPhone: phone, memberMail: email };
}

function deliveryFields(draft: OrderDraft, common: OrderRequest): Partial<OrderRequest> {
  const { merchant, breakdown, destination } = draft;
  // A third party's courier is given the contact instead.
  const recipient = merchant.courier === 'own' && destination?.recipient;
  const deliveryInfo = {
    customerAddress: destination?.address,
    deliveryTime: common.takeTime,
    emial: common.memberMail,
    firstName: common.firstName,
    lastName: common.lastName,
    merchantId: merchant.id,
    orderValue: breakdown.subtotalCents,
    phoneNumber: common.memberPhone,
  };
  return {
    member_address: destination?.address,
    lat: destination?.lat,
    lon: destination?.lon,
    communityInfo: destination?.floor,
    deliveryPassword: destination?.accessCode,
    ...(recipient && { recipientName: recipient.name, recipientPhone: recipient.phone }),
    driverTip: breakdown.tipCents,
    ...(merchant.courier === 'thirdParty' && { deliveryInfo, deliveryRedisId: draft.quoteId }),
  };
}

export function toDeliveryType({ courier }: Merchant): 1 | 2 {
  return courier === 'thirdParty' ? 2 : 1;
}

export function toOrderRequest(draft: OrderDraft, now: number): OrderRequest {
  const { merchant, breakdown, orderType, when, contact, coupon } = draft;
  const time = orderType && when ? takeTime(when, merchant.availability[orderType], now) : null;
  const common: OrderRequest = {
    merchantId: merchant.id,
    menuBOs: validLines(draft.cart).map(toLine),
    payType: orderType ? (orderType === 'pickup' ? 1 : 2) : undefined,
    bookingOrder: when?.kind === 'scheduled' ? 1 : 0,
    takeTime: time === null ? '' : formatWireTime(time, merchant.timeZone),
    totalAmount: breakdown.totalCents,
    packing: breakdown.packingCents,
    deliveryType: toDeliveryType(merchant),
    deliveryFee: breakdown.deliveryCents,
    delivery_fee: breakdown.deliveryCents,
    delivery_serve_fee: breakdown.serviceCents,
    tip: orderType === 'pickup' ? breakdown.tipCents : 0,
    driverTip: 0,
    deliveryTip: 0,
    note: draft.note ?? '',
    tablewareCount: draft.tablewareCount ?? 0,
    sourceType: 1,
    ...(contact && contactFields(contact)),
    // The code goes even when an offer beats it, so that it can step in if the service withholds that offer.
    ...(coupon && { couponCode: coupon.code }),
    ...(coupon && breakdown.couponCents > 0 && { preferentialId: coupon.id }),
    ...(breakdown.pointsCents > 0 && { usePoints: 1 }),
    ...(breakdown.giftCardCents > 0 && { giftCardAmount: breakdown.giftCardCents }),
  };
  return orderType === 'delivery' ? { ...common, ...deliveryFields(draft, common) } : common;
}
