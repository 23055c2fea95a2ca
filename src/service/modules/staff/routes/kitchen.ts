import type { Hono } from 'hono';
import { kitchenBoard, kitchenLogin, kitchenLogout, kitchenMove } from '../../../../wire/kitchen';
import type { Context } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import { rewardStaffRoutes } from './gift-cards';
import { answerStaff } from '../answer-staff';
import { boardUnless } from '../board';
import { controlRoutes } from './controls';
import { moveOrder } from '../move-order';
import { mountKitchenPage } from './page';
import { reportRoutes } from './reports';
import { closeSession, openSession } from '../sessions';

export const KITCHEN_ROUTES: Route[] = [
  answer(kitchenLogin, ({ password, deviceKey }, context) => openSession(context, password, deviceKey)),
  answerStaff(kitchenLogout, (_request, context) => {
    closeSession(context);
    return true;
  }),
  answerStaff(kitchenBoard, ({ version }, context) => ({ now: context.now(), board: boardUnless(context, version) })),
  answerStaff(kitchenMove, ({ orderId, status, reason }, context) => moveOrder(context, orderId, status, reason)),
  ...controlRoutes,
  ...reportRoutes,
  ...rewardStaffRoutes,
];

export function mountKitchen(app: Hono, context: Context): void {
  for (const { call, respond } of KITCHEN_ROUTES) {
    app.on(call.method, `/api${call.path}`, (http) => respond(http, context));
  }
  mountKitchenPage(app, context);
}
