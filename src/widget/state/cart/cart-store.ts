import * as v from 'valibot';
import { MAX_QUANTITY, type Cart } from '../../../domain/menu/cart';
import { defineSavedStore } from '../define-store';

const text = v.string();
const names = { name: text, secondName: v.optional(text), number: v.optional(text) };
const cents = v.pipe(v.number(), v.integer());
const count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_QUANTITY));

const optionRef = { groupId: text, id: text, ...names, group: v.optional(v.object(names)) };

export const storedLine = v.object({
  dish: v.object({
    kind: v.picklist(['dish', 'combo']),
    id: text,
    categoryId: text,
    ...names,
    description: text,
    priceCents: cents,
    pictureUrl: text,
  }),
  options: v.array(
    v.object({
      ...optionRef,
      priceCents: cents,
      count,
      side: v.optional(v.picklist(['left', 'right'])),
      isSize: v.optional(v.boolean()),
      tags: v.optional(v.array(text)),
    }),
  ),
  without: v.optional(v.array(v.object(optionRef))),
  remarks: text,
  count,
  invalid: v.boolean(),
  fault: v.optional(
    v.object({
      message: v.optional(text),
      reason: v.optional(text),
      values: v.optional(v.record(text, v.union([text, v.number()]))),
    }),
  ),
});

/** One damaged line does not cost the customer the others. */
export const storedLines = v.pipe(
  v.array(v.unknown()),
  v.transform((stored): Cart => stored.filter((each) => v.is(storedLine, each))),
);

/** Change it through `changeCart`. */
export const cartStore = defineSavedStore('local', 'cart', v.object({ lines: storedLines }), { lines: [] });
