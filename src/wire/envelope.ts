export interface Envelope<T = unknown> {
  code: number;
  message: string;
  t: T;
  /** Our refusals say why. See `domain/why.ts`. */
  reason?: string;
  values?: Record<string, string | number>;
}

/**
 * The envelope's `code`. A business refusal travels as HTTP 200. Unreadable or oversized input, a rate limit,
 * and every code from 500 up are also the reply's HTTP status.
 */
export const CODE = {
  ok: 200,
  invalidInput: 400,
  declined: 402,
  notFound: 404,
  priceChanged: 409,
  itemsUnavailable: 410,
  tooLarge: 413,
  refused: 422,
  closed: 423,
  tooManyRequests: 429,
  failed: 500,
  payTypeUnavailable: 503,
  loginRequired: 509,
  noMerchant: 510,
  merchantNotice: 511,
} as const;
