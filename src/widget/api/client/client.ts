import type { Call, ReceivedReply, SentRequest } from '../../../wire/call';
import { CODE } from '../../../wire/envelope';
import { readLeniently } from '../../../wire/lenient';
import { ApiError, isRefusal } from './api-error';
import { plainRequest, type EarlyReplies, type Identity, type PlainRequest } from './first-requests';
import { send } from './transport';

const READ_TIMEOUT_MS = 20_000;
const WRITE_TIMEOUT_MS = 60_000;

export type HeaderName = 'token' | 'merchantId' | 'localTime' | 'platform' | 'orderToken';

/** What the client needs from the element that owns it. */
export interface ClientHooks {
  token: () => string;
  merchantId: () => string;
  headerNames: () => Partial<Record<HeaderName, string>>;
  /** +1 as a call that shows Loading starts, -1 as it ends. */
  onBusy: (change: 1 | -1) => void;
  onLoginExpired: () => void;
  onServiceNotice: (message: string, reason?: string) => void;
}

export interface CallOptions {
  /** Shows no Loading overlay: for first loads, lists and background calls. */
  quiet?: boolean;
  /** Lets this read run beside another of the same call instead of replacing it. */
  parallel?: boolean;
  orderToken?: string;
  /** Puts the reply in `cachedReplies`, which may be stored: only for what any visitor can see. */
  cache?: boolean;
}

export interface Client {
  identity: Identity;
  cachedReplies: Record<string, unknown>;
  call: <C extends Call>(call: C, request: SentRequest<C>, options?: CallOptions) => Promise<ReceivedReply<C>>;
  /** For when the element leaves the page. Writes are left to finish. */
  abortReads: () => void;
}

function buildRequest(base: string, hooks: ClientHooks, call: Call, input: unknown, orderToken = ''): PlainRequest {
  const fields = { ...(input as Record<string, unknown>) };
  const path = call.path.replace(/\{(\w+)\}/, (_, name: string) => {
    const value = encodeURIComponent(fields[name] as string);
    fields[name] = undefined;
    return value;
  });
  const request = plainRequest(call.method, base + path, fields, hooks.merchantId());
  const names: Record<string, string | undefined> = hooks.headerNames();
  const headers = Object.entries({ ...request.headers, token: hooks.token(), orderToken })
    .filter(([, value]) => value)
    .map(([name, value]) => [names[name] ?? name, value]);
  return { ...request, headers: Object.fromEntries(headers) as Record<string, string> };
}

/** Stops waiting after a time or on the signal, whether or not the request itself can be stopped. */
function withDeadline<T>(work: Promise<T>, path: string, ms: number, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ApiError('timeout', path)), ms);
    signal?.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(new ApiError('aborted', path));
    });
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function createClient(identity: Identity, hooks: ClientHooks, earlyReplies?: EarlyReplies): Client {
  const reads = new Map<unknown, AbortController>();
  const writes = new Map<string, Promise<unknown>>();
  const cachedReplies: Client['cachedReplies'] = {};

  function read(path: string, request: PlainRequest, { parallel }: CallOptions): Promise<unknown> {
    const controller = new AbortController();
    const key = parallel ? controller : request.method + request.url.split('?')[0];
    reads.get(key)?.abort();
    reads.set(key, controller);
    const reply = send(path, request, controller.signal, earlyReplies);
    return withDeadline(reply, path, READ_TIMEOUT_MS, controller.signal)
      .catch((error: ApiError) => {
        if (error.kind === 'timeout') controller.abort();
        throw error;
      })
      .finally(() => reads.get(key) === controller && reads.delete(key));
  }

  function write(path: string, request: PlainRequest): Promise<unknown> {
    const key = request.method + request.url + request.body;
    const reply =
      writes.get(key) ??
      withDeadline(send(path, request, undefined, undefined), path, WRITE_TIMEOUT_MS).finally(() => writes.delete(key));
    writes.set(key, reply);
    return reply;
  }

  return {
    identity,
    cachedReplies,
    abortReads: () => reads.forEach((controller) => controller.abort()),
    async call(call, input, options = {}) {
      const { quiet, orderToken, cache } = options;
      const token = hooks.token();
      const request = buildRequest(identity.apiBase, hooks, call, input, orderToken);
      if (!quiet) hooks.onBusy(1);
      try {
        const reply = await (call.kind === 'read' ? read(call.path, request, options) : write(call.path, request));
        const reading = readLeniently(call.reply, reply, 'ignore');
        if (reading.ok && cache) cachedReplies[call.path] = reading.value;
        if (reading.ok) return reading.value;
        throw new ApiError('unusable', call.path, {}, `"t.${reading.field}" should be ${reading.expected}`);
      } catch (error) {
        // A late 509 for a token that has since been replaced must not end the new login.
        if (isRefusal(error, CODE.loginRequired) && token === hooks.token()) hooks.onLoginExpired();
        const isNotice = isRefusal(error, CODE.noMerchant) || isRefusal(error, CODE.merchantNotice);
        if (isNotice && error.reply.message) hooks.onServiceNotice(error.reply.message, error.reply.reason);
        throw error;
      } finally {
        if (!quiet) hooks.onBusy(-1);
      }
    },
  };
}
