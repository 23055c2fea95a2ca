import { toJsonSchema, toJsonSchemaDefs, type JsonSchema } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';
import { customer } from '../../../wire/customers/account-fields';
import { login } from '../../../wire/customers/auth';
import { optionGroup } from '../../../wire/catalog/dish-options';
import { dish } from '../../../wire/catalog/menu';
import { coupon } from '../../../wire/loyalty/offers';
import { cartItem } from '../../../wire/ordering/order-history';
import { breakdown, orderInfo, pricedLine } from '../../../wire/ordering/order-info';
import { orderLine, thirdPartyInfo } from '../../../wire/ordering/order-request';
import { savedAddress } from '../../../wire/customers/saved-addresses';
import { CUSTOMER_FIELDS } from '../../modules/customers/notes/customer-fields';
import { MENU_FIELDS } from '../../modules/catalog/notes/menu-fields';
import { MERCHANT_FIELDS } from '../../modules/site/notes/merchant-fields';
import type { FieldNotes } from '../../platform/http/api-notes';
import { ORDER_FIELDS } from '../../modules/ordering/notes/order-fields';

const NAMED: Record<string, GenericSchema> = {
  Dish: dish,
  OptionGroup: optionGroup,
  CartItem: cartItem,
  OrderLine: orderLine,
  CourierDetails: thirdPartyInfo,
  Order: orderInfo,
  PricedLine: pricedLine,
  Breakdown: breakdown,
  Login: login,
  Customer: customer,
  SavedAddress: savedAddress,
  Coupon: coupon,
};

const SHARED_NOTES: FieldNotes = { ...MERCHANT_FIELDS, ...MENU_FIELDS, ...ORDER_FIELDS, ...CUSTOMER_FIELDS };

const CONVERSION = {
  target: 'draft-2020-12',
  overrideRef: ({ referenceId }: { referenceId: string }) => `#/components/schemas/${referenceId}`,
} as const;

/** A note is looked for as `scope.field`, innermost scope first, and then as `field`; the call's own come first. */
function noteFor(field: string, scopes: string[], own: FieldNotes): string | undefined {
  const keys = [...scopes.map((scope) => `${scope}.${field}`), field];
  return [own, SHARED_NOTES].flatMap((notes) => keys.map((key) => notes[key])).find(Boolean);
}

function describe(schema: JsonSchema, scopes: string[], own: FieldNotes): void {
  for (const inner of [schema.items ?? [], schema.anyOf ?? []].flat()) describe(inner as JsonSchema, scopes, own);
  for (const [field, property] of Object.entries(schema.properties ?? {}) as [string, JsonSchema][]) {
    const note = noteFor(field, scopes, own);
    const addition = note?.startsWith('+') && {
      description: `Optional addition. ${note.slice(1)}`,
      'x-addition': true,
    };
    Object.assign(property, addition || { description: note });
    describe(property, [field, ...scopes], own);
  }
}

/** A wire schema as JSON Schema, with a description on each field. */
export function jsonSchemaOf(schema: GenericSchema, scopes: string[] = [], own: FieldNotes = {}): JsonSchema {
  const converted = toJsonSchema(schema, { ...CONVERSION, definitions: NAMED });
  delete converted.$schema;
  delete converted.$defs;
  describe(converted, scopes, own);
  return converted;
}

export function namedSchemas(): Record<string, JsonSchema> {
  const schemas = toJsonSchemaDefs(NAMED, CONVERSION);
  for (const [name, schema] of Object.entries(schemas)) describe(schema, [name], {});
  return schemas;
}
