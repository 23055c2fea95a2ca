import * as v from 'valibot';

// Reply fields, with the default that a missing or null value gets. Ids are opaque and read as strings.
export const id = v.string();
export const text = v.optional(v.string(), '');
export const number = v.optional(v.number(), 0);
/** 1 means what the name says. */
export const flag = number;
export const secondName = v.optional(v.string());
/** Beside a dish's `name`. */
export const dishNames = { secondName, number: v.optional(v.string()) };
export const nothing = v.object({});

/* @__NO_SIDE_EFFECTS__ */
export function listOf<Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, () => []> {
  return v.optional(v.array(item), (): [] => []);
}

// Request fields carry limits, because the service validates its input with them.

/* @__NO_SIDE_EFFECTS__ */
export function textUpTo(length: number): v.OptionalSchema<v.GenericSchema<string>, ''> {
  return v.optional(v.pipe(v.string(), v.maxLength(length)), '');
}

/* @__NO_SIDE_EFFECTS__ */
export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const sentId = textUpTo(100);
export const domainName = textUpTo(255);
/** `MM/DD/YYYY h:mm A` in merchant time. Empty means now. */
export const wireTime = textUpTo(30);
