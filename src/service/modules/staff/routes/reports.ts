import { DAY_MS } from '../../../../domain/time/merchant-time';
import { kitchenDay, kitchenExport, kitchenFeedback, MAX_EXPORT_DAYS } from '../../../../wire/staff/kitchen-reports';
import type { Route } from '../../../platform/http/answer';
import { Refusal } from '../../../platform/refusal';
import { listFeedback } from '../../customers/store/feedback';
import { kitchenOrdersOf } from '../../ordering/kitchen-order';
import { placedOrdersOfDays } from '../../ordering/store/placed-orders';
import { answerStaff } from '../answer-staff';
import { dayTotals } from '../day-totals';
import { ordersCsv } from '../orders-csv';

const FEEDBACK_PER_PAGE = 20;

export const reportRoutes: Route[] = [
  answerStaff(kitchenDay, async ({ day }, { database, restaurant }) => {
    const orders = await kitchenOrdersOf(database, await placedOrdersOfDays(database, restaurant.id, day, day));
    return { totals: dayTotals(orders), orders: orders.toReversed() };
  }),

  answerStaff(kitchenExport, async ({ firstDay, lastDay }, { database, restaurant }) => {
    const days = (Date.parse(lastDay) - Date.parse(firstDay)) / DAY_MS + 1;
    if (!(days >= 1 && days <= MAX_EXPORT_DAYS)) {
      throw new Refusal('invalidInput', `An export covers 1 to ${MAX_EXPORT_DAYS} days, first day to last.`, {
        reason: 'exportTooLong',
      });
    }
    const orders = await placedOrdersOfDays(database, restaurant.id, firstDay, lastDay);
    return { csv: ordersCsv(await kitchenOrdersOf(database, orders)) };
  }),

  answerStaff(kitchenFeedback, async ({ page }, { database, restaurant }) => {
    const end = page * FEEDBACK_PER_PAGE;
    const newest = await listFeedback(database, restaurant.id, end + 1);
    return { entries: newest.slice(end - FEEDBACK_PER_PAGE, end), hasOlder: newest.length > end };
  }),
];
