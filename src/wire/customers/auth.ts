import * as v from 'valibot';
import { code, customer, done, language, loginName, password } from './account-fields';
import { defineCall } from '../call';
import { flag, nothing, sentId, text, textUpTo } from '../fields';

const ticket = textUpTo(200);
const newPassword = { loginName, password, passwordTwo: password, isOk: ticket };

/** `revocable`: the service answers `customerLogout`. */
export const login = v.object({ token: v.string(), customer: v.optional(customer), revocable: flag });

export const getCaptch = defineCall({
  method: 'POST',
  path: '/HomePage/getCaptch',
  kind: 'read',
  access: 'anyone',
  request: nothing,
  reply: v.nullish(v.object({ enabled: flag, captchaId: text, image: text })),
});

export const sendAuthCode = defineCall({
  method: 'GET',
  path: '/AiyaCustomerServe/sendAuthCode',
  kind: 'write',
  access: 'anyone',
  request: v.object({ loginName, captchaId: sentId, captcha: code, language }),
  reply: done,
});

export const isExist = defineCall({
  method: 'GET',
  path: '/AiyaCustomerServe/isExist',
  kind: 'read',
  access: 'anyone',
  request: v.object({ loginName }),
  reply: v.boolean(),
});

export const checkPhoneOrEmailExist = defineCall({ ...isExist, path: '/AiyaCustomerServe/checkPhoneOrEmailExist' });

export const authCode = defineCall({
  method: 'POST',
  path: '/AiyaCustomerServe/authCode',
  kind: 'write',
  access: 'anyone',
  request: v.object({ code, loginName }),
  /** `isOk`: a single-use ticket. Another service may send a plain flag. */
  reply: v.unknown(),
});

export const registerCustomer = defineCall({
  method: 'POST',
  path: '/AiyaCustomerServe/registerCustomer',
  kind: 'write',
  access: 'anyone',
  request: v.object({ ...newPassword, code, language }),
  reply: login,
});

export const forgetPassword = defineCall({
  method: 'POST',
  path: '/AiyaCustomerServe/forgetPassword',
  kind: 'write',
  access: 'anyone',
  request: v.object(newPassword),
  reply: done,
});

export const customerLogin = defineCall({
  method: 'POST',
  path: '/AiyaCustomerServe/customerLogin',
  kind: 'write',
  access: 'anyone',
  request: v.object({ loginName, password, language }),
  reply: login,
});

export const customerThirdPartyLogin = defineCall({
  method: 'POST',
  path: '/AiyaCustomerServe/customerThirdPartyLogin',
  kind: 'write',
  access: 'anyone',
  /** Our service believes only `idToken`. */
  request: v.object({
    loginName,
    firstName: textUpTo(200),
    lastName: textUpTo(200),
    nickname: textUpTo(400),
    headPortrait: v.optional(v.number(), 0),
    provider: textUpTo(20),
    idToken: textUpTo(8000),
    language,
  }),
  reply: login,
});
