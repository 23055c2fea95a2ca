import { kitchenBoard, kitchenLogin, kitchenLogout, kitchenMove } from '../../../../wire/staff/kitchen';
import { answer, type Route } from '../../../platform/http/answer';
import { answerStaff } from '../answer-staff';
import { boardUnless } from '../board';
import { moveOrder } from '../move-order';
import { closeSession, openSession } from '../sessions';

export const kitchenRoutes: Route[] = [
  answer(kitchenLogin, ({ password, deviceKey }, context) => openSession(context, password, deviceKey)),
  answerStaff(kitchenLogout, async (_request, context) => {
    await closeSession(context);
    return true;
  }),
  answerStaff(kitchenBoard, async ({ version }, context) => ({
    now: context.now(),
    board: await boardUnless(context, version),
  })),
  answerStaff(kitchenMove, ({ orderId, status, reason }, context) => moveOrder(context, orderId, status, reason)),
];
