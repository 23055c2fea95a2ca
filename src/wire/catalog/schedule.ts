import * as v from 'valibot';
import { defineCall } from '../call';
import { listOf, sentId, text, wholeNumber, wireTime } from '../fields';

/** Monday first. `the` is Tuesday. */
export const WIRE_WEEKDAYS = ['mon', 'the', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

/** `HH:mm`. An end at or before its begin runs past midnight. */
const day = listOf(v.object({ beginTime: text, endTime: text }));

const hoursCall = {
  method: 'GET',
  kind: 'read',
  access: 'anyone',
  /** Both hold the merchant's id. */
  request: v.object({ id: sentId, merchantId: sentId }),
  reply: v.nullish(
    v.object({
      mon: day,
      the: day,
      wed: day,
      thu: day,
      fri: day,
      sat: day,
      sun: day,
      holidays: listOf(v.object({ date: text, name: text })),
      specialHours: listOf(v.object({ date: text, shifts: day })),
    }),
  ),
} as const;

/** Pickup hours. */
export const getAllgetTime = defineCall({ ...hoursCall, path: '/HomePage/getAllgetTime' });

/** Delivery hours. */
export const getAlldelTime = defineCall({ ...hoursCall, path: '/HomePage/getAlldelTime' });

export const sliceTime = defineCall({
  method: 'POST',
  path: '/HomePage/sliceTime',
  kind: 'read',
  access: 'anyone',
  /** `date` is any time of the day wanted. `id` is the merchant's. `timeType` 2 is pickup, 3 is delivery. */
  request: v.object({ date: wireTime, id: sentId, timeType: v.optional(wholeNumber(2, 3), 2) }),
  /** Epoch ms. */
  reply: listOf(v.number()),
});
