import { object, parse } from 'valibot';
import { CODE } from '../../../wire/envelope';
import { whyFields } from '../../../wire/why';
import { ApiError } from './api-error';
import { requestKey, type EarlyReplies, type PlainRequest } from './first-requests';
import wretch, { type WretchError } from 'wretch';

const REFUSING_STATUSES: number[] = [CODE.payTypeUnavailable, CODE.loginRequired, CODE.noMerchant, CODE.merchantNotice];

const why = object(whyFields);

function parseEnvelope(body = ''): ApiError['reply'] {
  try {
    const { code, t, ...said } = JSON.parse(body) as Record<string, unknown>;
    return { code: Number(code) || undefined, ...parse(why, said), detail: t };
  } catch {
    return {};
  }
}

function httpError(path: string, { status, text }: WretchError): ApiError {
  const envelope = parseEnvelope(text);
  // A proxy's bare 503 says nothing of what the service did; the service's own carries an envelope.
  const isProxy = status === CODE.payTypeUnavailable && !envelope.message && envelope.code !== status;
  const isRefused = status < 500 ? status !== 408 : REFUSING_STATUSES.includes(status) && !isProxy;
  const reply = { ...envelope, httpStatus: status, code: status < 500 ? (envelope.code ?? status) : status };
  return new ApiError(isRefused ? 'refused' : 'server', path, reply, envelope.message || `HTTP ${status}`);
}

/** Sends one request and returns the envelope's `t`. Every failure is an `ApiError`. */
export async function send(
  path: string,
  request: PlainRequest,
  signal: AbortSignal | undefined,
  earlyReplies: EarlyReplies | undefined,
): Promise<unknown> {
  const key = requestKey(request);
  const earlyReply = earlyReplies?.get(key);
  earlyReplies?.delete(key);

  const body = await wretch(request.url, { signal, credentials: 'omit' })
    .headers(request.headers)
    .middlewares(earlyReply ? [() => () => earlyReply] : [])
    .fetch(request.method, '', request.body)
    .text()
    .catch((error: WretchError) => {
      throw error.status ? httpError(path, error) : new ApiError('network', path);
    });

  const envelope = parseEnvelope(body);
  if (envelope.code === CODE.ok) return envelope.detail;
  if (!envelope.code) throw new ApiError('unusable', path, {}, 'the reply has no "code"');
  throw new ApiError(envelope.code === CODE.failed ? 'server' : 'refused', path, envelope);
}
