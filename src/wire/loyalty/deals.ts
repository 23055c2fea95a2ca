import * as v from 'valibot';
import { flag, listOf, number, text } from '../fields';

export const dishSet = v.object({ dishIds: listOf(v.string()), comboIds: listOf(v.string()) });

export const offerLimits = v.object({
  /** Seven days, Monday first. */
  offerHours: v.optional(v.array(v.array(v.object({ beginMinute: v.number(), endMinute: v.number() })))),
  /** 1 is pickup only, 2 delivery only. */
  onlyPayType: number,
  only: v.optional(dishSet),
});

export const limitedOffer = v.object({
  title: text,
  orderMin: number,
  /** 1 is cents, 2 is basis points. */
  reduceType: number,
  reduceAmount: number,
  buyCount: number,
  /** 0 gives the discount once. */
  getCount: number,
  combinedStatus: flag,
  limits: v.optional(offerLimits),
});
