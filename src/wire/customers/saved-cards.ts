import * as v from 'valibot';
import { defineCall } from '../call';
import { flag, id, listOf, nothing, sentId, text, textUpTo, wholeNumber } from '../fields';

const cardFields = {
  /** These two are Base64, which protects nothing. In an update, a masked or empty number keeps the card. */
  cardNumber: textUpTo(100),
  expireDate: textUpTo(100),
  /** The brand, 1 to 7. */
  type: v.optional(wholeNumber(1, 7), 7),
  cardholerName: textUpTo(100),
  zipPostalCode: textUpTo(20),
  defaultCard: v.optional(wholeNumber(0, 1), 0),
  /** From a processor's hosted fields, in place of the number and expiry. */
  paymentToken: textUpTo(255),
};

/** The `t` of a 402 whose card awaits a bank's challenge. After it, send the secret as `paymentToken`. */
export const challengedCard = v.object({ clientSecret: v.string() });

export const getCustomerCard = defineCall({
  method: 'GET',
  path: '/CustomerCardServe/getCustomerCard',
  kind: 'read',
  access: 'login',
  request: nothing,
  /** `cardNumber` decodes to a mask with the last four digits, or on other services to the whole number. */
  reply: listOf(
    v.object({
      cardId: id,
      cardNumber: text,
      expireDate: text,
      type: v.optional(v.number(), 7),
      cardholerName: text,
      zipPostalCode: text,
      defaultCard: flag,
    }),
  ),
});

export const haveCard = defineCall({
  method: 'GET',
  path: '/CustomerCardServe/haveCard',
  kind: 'read',
  access: 'login',
  request: nothing,
  reply: v.nullish(v.boolean()),
});

export const saveCustomerCard = defineCall({
  method: 'POST',
  path: '/CustomerCardServe/saveCustomerCard',
  kind: 'write',
  access: 'login',
  request: v.object(cardFields),
  /** The new card's id. */
  reply: text,
});

export const updateCustomerCard = defineCall({
  method: 'POST',
  path: '/CustomerCardServe/updateCustomerCard',
  kind: 'write',
  access: 'login',
  request: v.object({ ...cardFields, cardId: sentId }),
  reply: v.nullish(v.boolean()),
});

export const delCustomerCard = defineCall({
  method: 'POST',
  path: '/CustomerCardServe/delCustomerCard',
  kind: 'write',
  access: 'login',
  request: v.object({ id: sentId }),
  reply: v.nullish(v.boolean()),
});
