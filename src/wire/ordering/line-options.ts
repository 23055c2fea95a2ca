import * as v from 'valibot';
import { secondName, text } from '../fields';

const named = { name: text, secondName };
const group = v.optional(v.object(named));

/** What a service may add to a chosen option. */
export const choiceMarks = v.object({
  group,
  /** `left` or `right`. */
  side: v.optional(v.string()),
  isSize: v.optional(v.number()),
  tags: v.optional(v.array(v.string())),
});

/** The defaults that were taken off. */
export const without = v.optional(v.array(v.object({ groupId: text, id: text, ...named, group })));
