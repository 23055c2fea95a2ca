import * as v from 'valibot';
import { MAX_QUANTITY, type Cart } from '../../../domain/menu/cart';
import { defineSavedStore } from '../define-store';

const text = v.string();
const cents = v.pipe(v.number(), v.integer());
const count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_QUANTITY));

const line = v.object({
  dish: v.object({
    kind: v.picklist(['dish', 'combo']),
    id: text,
    categoryId: text,
    name: text,
    description: text,
    priceCents: cents,
    pictureUrl: text,
  }),
  options: v.array(v.object({ groupId: text, id: text, name: text, priceCents: cents, count })),
  remarks: text,
  count,
  invalid: v.boolean(),
});

/** One damaged line does not cost the customer the others. */
export const storedLines = v.pipe(
  v.array(v.unknown()),
  v.transform((stored): Cart => stored.filter((each) => v.is(line, each))),
);

/** Change it through `flows/cart`. */
export const cartStore = defineSavedStore('local', 'cart', v.object({ lines: storedLines }), { lines: [] });
