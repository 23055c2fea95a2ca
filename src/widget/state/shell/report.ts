import { ApiError } from '../../api/client/api-error';
import type { StorefrontEvents } from '../events';
import { perStorefront, type Storefront } from '../storefront';

type ProblemCode = StorefrontEvents['error']['code'];

const reported = perStorefront(() => new Set<ProblemCode>());

const warned = new WeakMap<Element, string[]>();

/** For a bad value, which the storefront can do without. */
export function warnOnce(element: Element, message: string): void {
  const earlier = warned.get(element) ?? [];
  if (earlier.includes(message)) return;
  warned.set(element, [...earlier, message]);
  console.warn(`order-storefront: ${message}`);
}

/** Tells the integrator: an event each time, and one console line per kind of problem. */
export function reportProblem(storefront: Storefront, code: ProblemCode, message: string): void {
  if (!reported(storefront).has(code)) console.error(`order-storefront: ${message}`);
  reported(storefront).add(code);
  storefront.emit('error', { code, message });
}

/** For a call that the storefront cannot start without. */
export function reportFailedLoad(storefront: Storefront, error: unknown): void {
  const { apiBase } = storefront.client.identity;
  if (error instanceof ApiError && error.kind === 'unusable') {
    reportProblem(storefront, 'badReply', `${error.message}. Check that api-base (${apiBase}) is the service.`);
  } else if (location.protocol === 'https:' && apiBase.startsWith('http:')) {
    reportProblem(storefront, 'unreachable', `cannot reach ${apiBase} from an https page. Set api-base to https.`);
  } else {
    reportProblem(storefront, 'unreachable', `cannot reach ${apiBase}. Check api-base, CORS and connect-src.`);
  }
}

export function reportFailedChunk(storefront: Storefront, error: unknown): void {
  reportProblem(storefront, 'chunk', `${(error as Error).message}. Allow assets/ in script-src and by CORS.`);
}
