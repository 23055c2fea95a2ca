import type { Call } from '../../../wire/call';
import { USAGE_PATH } from '../../../wire/site/usage-types';
import { MENU_CALLS } from '../../modules/catalog/notes/menu-calls';
import { ACCOUNT_CALLS } from '../../modules/customers/notes/account-calls';
import { SAVED_CALLS } from '../../modules/customers/notes/saved-calls';
import { DELIVERY_CALLS } from '../../modules/fulfilment/notes';
import { REWARD_CALLS } from '../../modules/loyalty/notes/reward-calls';
import { ORDER_CALLS } from '../../modules/ordering/notes/order-calls';
import { SITE_CALLS } from '../../modules/site/notes/site-calls';
import type { CallNotes } from '../../platform/http/api-notes';
import { beaconOperation } from './beacon';
import { refusalSchemas } from './envelopes';
import { HEADERS, SECURITY_SCHEMES } from './headers';
import { namedSchemas } from './json-schema';
import { operationOf } from './operation';

const AREAS: Record<string, CallNotes> = {
  'Merchant and menu': { ...SITE_CALLS, ...MENU_CALLS },
  'Orders and delivery': { ...DELIVERY_CALLS, ...ORDER_CALLS },
  Accounts: ACCOUNT_CALLS,
  'Saved details': SAVED_CALLS,
  'Offers and rewards': REWARD_CALLS,
};

const DESCRIPTION = `The calls that the \`<order-storefront>\` element makes.
Any service that answers them can stand behind it.

- Every reply is \`{code, message, t}\`. A business refusal is HTTP 200 with another \`code\`.
- Money is in cents, percentages in basis points, flags are 0 or 1, and ids are opaque strings.
- The widget runs on other origins: answer preflights, and allow the origin and the headers on every reply.
  There are no cookies.
- The widget reads leniently. It ignores unknown fields, gives a missing or null field its \`default\`, and takes
  a number as text, an id as a number and a flag as a boolean.
- \`x-kind\` is \`read\` or \`write\`, whatever the method. The widget may abort or repeat a read, and never a write.
- Paths and names, odd spellings included, follow an existing ordering API. \`x-chosen\` lists what that API leaves open
  in a call and this project chose. Refusal codes below 500 are ours too.
- \`x-addition\` marks an optional field of ours. The widget works with a service that neither sends nor reads any.`;

/** The OpenAPI 3.1 description of these calls. One without a note is left out, which a test catches. */
export function openApiDocument(calls: Call[]): object {
  const paths = Object.entries(AREAS).flatMap(([tag, notes]) =>
    Object.entries(notes).flatMap(([path, note]) =>
      calls
        .filter((call) => call.path === path)
        .map((call) => [path, { [call.method.toLowerCase()]: operationOf(call, note, tag) }] as const),
    ),
  );
  return {
    openapi: '3.1.0',
    info: { title: 'order-storefront', version: '1.0.0', description: DESCRIPTION },
    servers: [{ url: '.', description: "The element's `api-base`, where this file is served." }],
    tags: [...Object.keys(AREAS), 'Tracking'].map((name) => ({ name })),
    paths: { ...Object.fromEntries(paths), [USAGE_PATH]: { get: beaconOperation() } },
    components: {
      parameters: HEADERS,
      securitySchemes: SECURITY_SCHEMES,
      schemas: { ...namedSchemas(), ...refusalSchemas() },
    },
  };
}
