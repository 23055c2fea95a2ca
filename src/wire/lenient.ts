import * as v from 'valibot';

type Mistyped = 'refuse' | 'ignore';

type Container =
  | v.OptionalSchema<v.GenericSchema, unknown>
  | v.NullishSchema<v.GenericSchema, unknown>
  | v.ArraySchema<v.GenericSchema, undefined>
  | v.ObjectSchema<Record<string, v.GenericSchema>, undefined>;

export type Reading<T> = { ok: true; value: T } | { ok: false; field: string; expected: string };

const JSON_TYPES = ['string', 'number', 'boolean', 'object', 'array'];

/** Past any amount, and as epoch ms past any date. A larger number would make date formatting throw. */
const MAX_NUMBER = 1e14;

function typeOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : typeof value;
}

function converted(type: string, value: unknown): unknown {
  if (type === 'string') return typeof value === 'number' ? String(value) : value;
  const isNumeric = typeof value === 'boolean' || (typeof value === 'string' && /^-?\d{1,16}(\.\d+)?$/.test(value));
  const numeric = isNumeric ? Number(value) : value;
  if (type === 'boolean') return typeof numeric === 'number' ? numeric !== 0 : value;
  return type === 'number' || type === 'picklist' ? numeric : value;
}

function coerceScalar(type: string, value: unknown): unknown {
  const read = converted(type, value ?? undefined);
  if (typeof read === 'number' && Math.abs(read) > MAX_NUMBER) return String(read);
  // JSON can carry half a character, on which encodeURIComponent throws.
  return typeof read === 'string' ? read.replace(/\p{Cs}/gu, '\ufffd') : read;
}

/** Undefined leaves the field to its default. */
function coerceOptional(schema: v.GenericSchema, value: unknown, mistyped: Mistyped, isPart: boolean): unknown {
  if (value === null || value === undefined || (value === '' && schema.type !== 'string')) return undefined;
  const read = coerce(schema, value, mistyped);
  if (mistyped === 'refuse' || !JSON_TYPES.includes(schema.type)) return read;
  // A broken part of a reply is left out whole, while a broken reply is an error.
  const fits = isPart && schema.type === 'object' ? v.is(schema, read) : typeOf(read) === schema.type;
  return fits ? read : undefined;
}

function coerce(given: v.GenericSchema, value: unknown, mistyped: Mistyped): unknown {
  const schema = given as Container;
  if (schema.type === 'optional' || schema.type === 'nullish') {
    return coerceOptional(v.unwrap(schema), value, mistyped, schema.type === 'optional');
  }
  if (schema.type === 'array' && Array.isArray(value)) return value.map((each) => coerce(schema.item, each, mistyped));
  if (schema.type !== 'object' || !value || typeOf(value) !== 'object') return coerceScalar(given.type, value);
  const fields: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(schema.entries)) {
    fields[name] = coerce(field, (value as Record<string, unknown>)[name], mistyped);
  }
  return fields;
}

/**
 * Reads a value as services and clients really send it: null counts as missing, a number may be a string, an id may
 * be a number, a flag may be a boolean, and unknown fields are dropped. The schemas themselves stay plain, so that
 * they convert to JSON Schema. `mistyped` says what happens to an optional field of the wrong type.
 */
export function readLeniently<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  mistyped: Mistyped,
): Reading<v.InferOutput<Schema>> {
  const result = v.safeParse(schema, coerce(schema, value, mistyped), { abortEarly: true });
  if (result.success) return { ok: true, value: result.output };
  // Never the issue's own message: it quotes the input, which may be a card number.
  const [{ path = [], kind, type, expected }] = result.issues;
  const wanted = kind === 'schema' ? expected : `${type.replaceAll('_', ' ')} ${expected ?? ''}`.trim();
  return { ok: false, field: path.map(({ key }) => String(key)).join('.'), expected: wanted ?? type };
}
