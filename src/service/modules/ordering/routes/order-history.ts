import type { InferInput } from 'valibot';
import { optionsText, unitPriceCents, type CartLine } from '../../../../domain/cart';
import type { SentReply } from '../../../../wire/call';
import {
  delUserOrder,
  listOrders,
  orderAgain,
  orderDeliveryList,
  payAgain,
  type cartItem,
} from '../../../../wire/order-history';
import type { CallContext } from '../../../context';
import { accountOrder, hideOrder, historyPage, linesAgain, visibleOrder, type HistoryFilter } from '../order-history';
import { answer, type Route } from '../../../platform/http/answer';
import { hasExpired } from '../order';
import { Refusal } from '../../../platform/refusal';
import { orderView } from './order-view';
import { dishTypeOf, flagOf, readWireTime } from '../../../platform/http/wire-values';

function pageView(
  context: CallContext,
  filter: HistoryFilter,
  page: number,
  size: number,
): SentReply<typeof listOrders> {
  const { orders, total } = historyPage(context, filter, { page, size });
  return { list: orders.map((order) => orderView(context, order)), total, page, size };
}

function cartItemView(line: CartLine): InferInput<typeof cartItem> {
  const { dish, options } = line;
  return {
    id: dish.id,
    dishType: dishTypeOf(dish.kind),
    parentId: dish.categoryId,
    name: dish.name,
    desc: dish.description,
    picurl: dish.pictureUrl,
    price: dish.priceCents,
    subtotal: unitPriceCents(line),
    count: line.count,
    remarks: line.remarks,
    sideDish: optionsText(options),
    optionList: options.map(({ priceCents, ...option }) => ({ ...option, price: priceCents })),
    invalid: flagOf(line.invalid),
  };
}

export const orderHistoryRoutes: Route[] = [
  answer(listOrders, ({ filter, page, size }, context) => pageView(context, filter, page, size)),

  answer(orderDeliveryList, ({ page, size }, context) => pageView(context, 'activeDeliveries', page, size)),

  answer(delUserOrder, async ({ id }, context) => {
    await hideOrder(context, id);
    return true;
  }),

  answer(orderAgain, ({ orderId, date }, context) =>
    linesAgain(context, accountOrder(context, orderId), readWireTime(context, 'date', date)).map(cartItemView),
  ),

  answer(payAgain, ({ orderId }, context) => {
    const order = visibleOrder(context, orderId);
    if (order.status !== 'unpaid' || hasExpired(order, context.now())) {
      throw new Refusal('refused', 'This order is no longer waiting for payment.');
    }
    return {
      ...orderView(context, order),
      preferentialId: order.coupon?.id,
      deliveryRedisId: order.destination?.quoteId,
    };
  }),
];
