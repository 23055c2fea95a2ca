import { CODE } from '../../wire/envelope';

export type RefusalKind = Exclude<keyof typeof CODE, 'ok'>;

/** Thrown to answer "no". The customer may read the message, and `details` travels as the envelope's `t`. */
export class Refusal extends Error {
  readonly kind: RefusalKind;
  readonly details: unknown;

  constructor(kind: RefusalKind, message: string, details: unknown = null) {
    super(message);
    this.kind = kind;
    this.details = details;
  }

  get code(): number {
    return CODE[this.kind];
  }
}
