import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Call } from '../../src/wire/call';
import type { TestService } from './test-service';

/** The file allows unknown fields, as the widget does. Our own service must send none. */
function closed(node: any): any {
  if (Array.isArray(node)) return node.map(closed);
  if (typeof node !== 'object' || node === null) return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value)]));
  return node.type === 'object' ? { additionalProperties: false, ...copy } : copy;
}

/** The OpenAPI file as a service publishes it, and a check of replies against it with no coercion and no defaults. */
export async function publishedApi({ fetch }: Pick<TestService, 'fetch'>) {
  const document = await (await fetch('/api/openapi.json')).json();
  const ajv = new Ajv2020({ strict: false, code: { optimize: false }, inlineRefs: false });
  ajv.addSchema(closed(document), 'api');

  /** Empty when the file allows this reply to this call. */
  function faultsOf({ method, path }: Call, { status, ...envelope }: { status: number }) {
    const steps = ['paths', path, method.toLowerCase(), 'responses', status, 'content', 'application/json', 'schema'];
    const pointer = steps.map((step) => encodeURIComponent(String(step).replaceAll('/', '~1'))).join('/');
    const validate = ajv.getSchema(`api#/${pointer}`);
    if (!validate) return [`${path} does not list HTTP ${status}`];
    if (validate(envelope)) return [];
    return [`${path} sent ${JSON.stringify(envelope).slice(0, 200)}: ${JSON.stringify(validate.errors![0])}`];
  }
  return { document, faultsOf };
}
