import type { JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { CODE } from '../../../wire/envelope';
import { unavailableItems } from '../../../wire/ordering/order-check';
import { declinedOrder, newQuote } from '../../../wire/ordering/payment';
import { challengedCard } from '../../../wire/customers/saved-cards';
import { httpStatusOf } from '../../platform/http/envelope';
import type { RefusalKind } from '../../platform/refusal';
import { jsonSchemaOf } from './json-schema';

/** What each refusal means, and its `t` where that is not null. */
const REFUSALS: Record<RefusalKind, [meaning: string, t?: v.GenericSchema]> = {
  invalidInput: ['A field is not valid. The message names it and never repeats its value.'],
  declined: [
    'The card was declined. `t` names an order that waits unpaid, or the bank check that a card to be saved needs.',
    v.nullable(v.union([declinedOrder, challengedCard])),
  ],
  notFound: ["There is no such thing, or it is somebody else's."],
  priceChanged: ['The total is not the one sent, so nothing was created. `t` is the new quote.', newQuote],
  itemsUnavailable: ['Some dishes cannot be made.', unavailableItems],
  tooLarge: ['The body is too large or too deeply nested.'],
  refused: ['Refused, for the reason in the message.', v.nullable(v.object({ fault: v.string() }))],
  closed: ['The restaurant is closed at that time.'],
  tooManyRequests: ['Too many tries. The message says how long to wait.'],
  failed: ['A fault. For a write, the outcome is unknown.'],
  payTypeUnavailable: ['That way of paying is off. The widget shows the message in a dialog.'],
  loginRequired: ['The token is missing or bad. The widget logs out.'],
  noMerchant: ['There is no such restaurant. The widget shows the message.'],
  merchantNotice: ['A notice from the restaurant, which the widget shows. Our service sends none.'],
};

const WHY: Record<string, JsonSchema> = {
  reason: { type: 'string', description: 'Optional addition. Why, as a name that a client can word.' },
  values: {
    type: 'object',
    additionalProperties: { type: ['string', 'number'] },
    description: "Optional addition. What the reason's text needs.",
  },
};

function envelope(code: number, description: string, t: JsonSchema): JsonSchema {
  return {
    type: 'object',
    description,
    required: ['code', 'message', 't'],
    properties: {
      code: { const: code, description: '200 is success.' },
      message: { type: 'string', description: 'For a refusal, plain text that the customer may read.' },
      t: { ...t, description: 'The data.' },
      ...(code !== CODE.ok && WHY),
    },
  };
}

export function refusalSchemas(): Record<string, JsonSchema> {
  return Object.fromEntries(
    Object.entries(REFUSALS).map(([kind, [meaning, t = v.null()]]) => {
      const code = CODE[kind as RefusalKind];
      return [`Refusal${code}`, envelope(code, meaning, jsonSchemaOf(t))];
    }),
  );
}

/** By HTTP status. Business refusals share 200 with success, and `code` tells them apart. */
export function responsesOf(reply: JsonSchema, refusals: RefusalKind[]): Record<string, object> {
  const statuses = new Set([200, ...refusals.map((kind) => httpStatusOf(CODE[kind]))]);
  const responses = [...statuses].map((status) => {
    const kinds = refusals.filter((kind) => httpStatusOf(CODE[kind]) === status);
    const schemas: JsonSchema[] = kinds.map((kind) => ({ $ref: `#/components/schemas/Refusal${CODE[kind]}` }));
    const meanings = kinds.map((kind) => `\`code\` ${CODE[kind]}: ${REFUSALS[kind][0]}`);
    if (status === 200) {
      schemas.unshift(envelope(CODE.ok, 'Done.', reply));
      meanings.unshift('`code` 200: Done.');
    }
    const schema = schemas.length > 1 ? { oneOf: schemas } : schemas[0];
    return [status, { description: meanings.join('\n\n'), content: { 'application/json': { schema } } }];
  });
  return Object.fromEntries(responses) as Record<string, object>;
}
