import { usageArguments } from '../../../wire/site/usage';
import { jsonSchemaOf } from './json-schema';

const FIELDS = {
  type:
    '1 visit, 2 register, 3 time to pay, 4 home to checkout, 5 home to cart, 6 quick close, 101 page view, ' +
    '102 cart not paid, 103 card typed but not paid, 104 paid.',
  route: 'A pattern, such as `/complete/{id}`.',
  duration: 'In ms, for types 3 to 6.',
  ts: 'Epoch ms on the device.',
};

export function beaconOperation(): object {
  const schema = jsonSchemaOf(usageArguments, [], FIELDS);
  return {
    operationId: 'usageLog',
    tags: ['Tracking'],
    summary: 'The tracking beacon',
    description: 'Sent without our headers or any personal data. The widget ignores the reply.',
    'x-chosen': ['path', 'request'],
    security: [],
    parameters: [{ name: 'args', in: 'query', required: true, content: { 'application/json': { schema } } }],
    responses: {
      200: { description: 'A clear pixel.', content: { 'image/gif': {} } },
      default: { description: 'Not counted: bad `args`, an unknown restaurant or too many beacons.' },
    },
  };
}
