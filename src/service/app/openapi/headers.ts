import type { Call } from '../../../wire/call';

function header(name: string, description: string): object {
  return { name, in: 'header', description, schema: { type: 'string' } };
}

export const HEADERS = {
  merchantId: header('merchantId', 'The restaurant, once known. It beats a `domainName` or `merchantId` field.'),
  localTime: header('localTime', "The device's time, in ISO 8601 with its offset."),
  platform: header('platform', 'Always `customer-pc`.'),
};

export const SECURITY_SCHEMES = {
  token: { type: 'apiKey', in: 'header', name: 'token', description: "The customer's login." },
  orderToken: {
    type: 'apiKey',
    in: 'header',
    name: 'orderToken',
    description: "Optional addition. A guest's right to one order, from the reply that placed it.",
    'x-addition': true,
  },
};

/** The widget sends a login whenever it has one, so an open call may get a token too. */
export const SECURITY: Partial<Record<Call['access'], object[]>> = {
  anyone: [{}, { token: [] }],
  login: [{ token: [] }],
  owner: [{ token: [] }, { orderToken: [] }],
};
