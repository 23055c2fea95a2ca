import { CARD_BRANDS, type CardDetails } from '../../../domain/customer/card';
import type { SentRequest } from '../../../wire/call';
import type { payUserOrder } from '../../../wire/ordering/payment';

/** What pays for a card order. `token` comes from a processor's hosted fields. */
export type CardSource =
  | { kind: 'typed'; card: CardDetails }
  | { kind: 'saved'; cardId: string; cvv: string }
  | { kind: 'token'; token: string };

export type Encode = (plain: string) => string;

export function toCardFields(source: CardSource, encode: Encode): Partial<SentRequest<typeof payUserOrder>> {
  if (source.kind === 'token') return { paymentToken: source.token };
  if (source.kind === 'saved') return { cardId: source.cardId, cvv: encode(source.cvv) };
  const { card } = source;
  return {
    type: CARD_BRANDS.indexOf(card.brand) + 1,
    cardNumber: encode(card.number),
    cardholerName: card.holder,
    expire: encode(card.expiry),
    cvv: encode(card.cvv),
    code: card.zip,
  };
}
