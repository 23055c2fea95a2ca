import type { Why } from '../../../domain/why';
import { CODE } from '../../../wire/envelope';

/**
 * - `refused`: the service answered no, with its `code` and a message for the customer.
 * - `network`, `timeout`, `server`: no usable answer came, so a write may or may not have happened.
 * - `unusable`: the reply lacks something we need; the message names the call and the field.
 * - `aborted`: a newer read replaced this one, or the element left the page. Show nothing.
 */
export type ApiErrorKind = 'refused' | 'network' | 'timeout' | 'server' | 'unusable' | 'aborted';

export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly kind: ApiErrorKind,
    /** The call's path. */
    readonly call: string,
    /** What the service sent, where it sent anything. `detail` is the envelope's `t`. */
    readonly reply: Why & { httpStatus?: number; code?: number; detail?: unknown } = {},
    problem: string = reply.message || kind,
  ) {
    super(`${call}: ${problem}`);
  }
}

export function isAborted(error: unknown): boolean {
  return error instanceof ApiError && error.kind === 'aborted';
}

export function isRefusal(error: unknown, code?: number): error is ApiError {
  return error instanceof ApiError && error.kind === 'refused' && (code === undefined || error.reply.code === code);
}

export function isLoginExpired(error: unknown): boolean {
  return isRefusal(error, CODE.loginRequired);
}
