import { FEEDBACK_KINDS } from '../../../../domain/account';
import {
  changeEmailOrPhone,
  changePassword,
  customerLogout,
  getNotificationsInfo,
  submitFeedback,
  updateAiyaCustomer,
  updateNotifications,
} from '../../../../wire/account';
import { replaceLoginName, replacePassword } from '../accounts/credentials';
import { ownAccount, updateAccount } from '../accounts/customers';
import { checkLoginName, checkNewPassword } from '../accounts/faults';
import { saveFeedback } from '../accounts/feedback';
import { endLogin } from '../accounts/logins';
import { singleLine } from '../../../platform/text/single-line';
import { answer, type Route } from '../../../platform/http/answer';
import { requireLogin } from '../../../platform/http/caller';
import { customerView } from './customer-view';
import { flagOf } from '../../../platform/http/wire-values';

export const accountRoutes: Route[] = [
  answer(updateAiyaCustomer, ({ nickname, headPortrait }, { database, caller }) => {
    const changes = { nickname: nickname && singleLine(nickname).trim(), avatar: headPortrait };
    return customerView(updateAccount(database, requireLogin(caller), changes));
  }),

  answer(changeEmailOrPhone, ({ emailOrPhone, code }, context) =>
    customerView(replaceLoginName(context, checkLoginName(emailOrPhone), code)),
  ),

  answer(changePassword, async ({ oldPassword, newPassword, passwordTwo }, context) => {
    await replacePassword(context, oldPassword, checkNewPassword(newPassword, passwordTwo));
    return true;
  }),

  answer(getNotificationsInfo, (_request, context) => {
    const { wantsEmail, wantsSms } = ownAccount(context);
    return { emailSwitch: flagOf(wantsEmail), smsSwitch: flagOf(wantsSms) };
  }),

  answer(updateNotifications, (switches, { database, caller }) => {
    updateAccount(database, requireLogin(caller), { wants_email: switches.emailSwitch, wants_sms: switches.smsSwitch });
    return switches;
  }),

  answer(customerLogout, (_request, context) => {
    endLogin(context, context.caller.token);
    return true;
  }),

  answer(submitFeedback, ({ customerName, customerInfo, feedbackContent, type }, context) => {
    saveFeedback(context, {
      name: customerName.trim(),
      contact: customerInfo.trim(),
      kind: FEEDBACK_KINDS[type - 1] ?? 'other',
      content: feedbackContent.trim(),
    });
    return true;
  }),
];
