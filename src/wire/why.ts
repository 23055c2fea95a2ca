import * as v from 'valibot';

/** How a reply says why. A client that does not know the reason shows the message. */
export const whyFields = {
  message: v.fallback(v.optional(v.string()), undefined),
  reason: v.fallback(v.optional(v.string()), undefined),
  values: v.fallback(v.optional(v.record(v.string(), v.union([v.number(), v.string()]))), undefined),
};
