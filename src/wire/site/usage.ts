import * as v from 'valibot';
import { USAGE_TYPES } from './usage-types';

/** The JSON in `GET /usageLog?args=`. The reply is an image, not an envelope, so this is no `Call`. */
export const usageArguments = v.object({
  type: v.picklist(Object.values(USAGE_TYPES)),
  merchantId: v.string(),
  source: v.optional(v.string()),
  /** A pattern, such as `/complete/{id}`. */
  route: v.optional(v.string()),
  /** In ms, for types 3 to 6. */
  duration: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  /** Epoch ms on the device. */
  ts: v.optional(v.number()),
});
