import { DAY_MS } from '../../../../domain/merchant-time';
import { kitchenDay, kitchenExport, kitchenFeedback, MAX_EXPORT_DAYS } from '../../../../wire/kitchen-reports';
import { listFeedback } from '../../customers/accounts/feedback';
import type { Route } from '../../../platform/http/answer';
import { Refusal } from '../../../platform/refusal';
import { answerStaff } from '../answer-staff';
import { dayTotals } from '../day-totals';
import { selectKitchenOrders } from '../../ordering/kitchen-order';
import { ordersCsv } from '../orders-csv';

const FEEDBACK_PER_PAGE = 20;

export const reportRoutes: Route[] = [
  answerStaff(kitchenDay, ({ day }, { database, restaurant }) => {
    const orders = selectKitchenOrders(database, restaurant.id, 'day = ? ORDER BY number DESC', [day]);
    return { totals: dayTotals(orders), orders };
  }),

  answerStaff(kitchenExport, ({ firstDay, lastDay }, { database, restaurant }) => {
    const days = (Date.parse(lastDay) - Date.parse(firstDay)) / DAY_MS + 1;
    if (!(days >= 1 && days <= MAX_EXPORT_DAYS)) {
      throw new Refusal('invalidInput', `An export covers 1 to ${MAX_EXPORT_DAYS} days, first day to last.`);
    }
    const clauses = 'day BETWEEN ? AND ? ORDER BY day, number';
    return { csv: ordersCsv(selectKitchenOrders(database, restaurant.id, clauses, [firstDay, lastDay])) };
  }),

  answerStaff(kitchenFeedback, ({ page }, { database, restaurant }) => {
    const end = page * FEEDBACK_PER_PAGE;
    const newest = listFeedback(database, restaurant.id, end + 1);
    return { entries: newest.slice(end - FEEDBACK_PER_PAGE, end), hasOlder: newest.length > end };
  }),
];
