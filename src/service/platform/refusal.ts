import type { Reason, ReasonValues } from '../../domain/why';
import { CODE } from '../../wire/envelope';

export type RefusalKind = Exclude<keyof typeof CODE, 'ok'>;

interface Grounds {
  /** Lets a client word it in the customer's language, and offer the next step. */
  reason: Reason;
  values?: ReasonValues;
  /** Travels as the envelope's `t`. */
  details?: unknown;
}

/** Thrown to answer "no". The customer may read the message. */
export class Refusal extends Error {
  readonly kind: RefusalKind;
  readonly reason: Reason;
  readonly values?: ReasonValues;
  readonly details: unknown;

  constructor(kind: RefusalKind, message: string, { reason, values, details = null }: Grounds) {
    super(message);
    this.kind = kind;
    this.reason = reason;
    this.values = values;
    this.details = details;
  }

  get code(): number {
    return CODE[this.kind];
  }

  get why(): { message: string; reason: Reason; values?: ReasonValues } {
    return { message: this.message, reason: this.reason, values: this.values };
  }
}
