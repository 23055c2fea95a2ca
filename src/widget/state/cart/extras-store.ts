import * as v from 'valibot';
import { defineSavedStore } from '../define-store';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const amount = v.union([
  v.object({ kind: v.literal('fixed'), cents: whole }),
  v.object({ kind: v.literal('percent'), basisPoints: whole }),
]);

const ids = v.array(v.string());
const ranges = v.pipe(v.array(v.object({ beginMinute: v.number(), endMinute: v.number() })), v.readonly());

const limits = v.object({
  hours: v.optional(v.pipe(v.array(ranges), v.readonly())),
  orderType: v.optional(v.picklist(['pickup', 'delivery'])),
  only: v.optional(v.object({ dishIds: ids, comboIds: ids })),
});

const extras = v.object({
  coupon: v.nullable(
    v.object({
      id: v.string(),
      code: v.string(),
      minSubtotalCents: whole,
      discount: amount,
      limits: v.optional(limits),
    }),
  ),
  tip: v.nullable(amount),
  usesPoints: v.boolean(),
  usesGiftBalance: v.boolean(),
  /** The account may have the first-order offer, but the service has priced this order's phone without it. */
  isFirstOrderWithheld: v.boolean(),
  /** A coupon code that has not been applied, and the tip as it was typed. Pay stops at either until it is taken in. */
  typedCode: v.optional(v.string()),
  typedTip: v.optional(v.string()),
});

export type Extras = v.InferOutput<typeof extras>;

export const NO_EXTRAS: Extras = {
  coupon: null,
  tip: null,
  usesPoints: false,
  usesGiftBalance: false,
  isFirstOrderWithheld: false,
};

/** What the customer has chosen for the order in hand. Like the cart it is shared by all tabs, so a logout clears it in each. */
export const extrasStore = defineSavedStore('local', 'extras', extras, NO_EXTRAS);
