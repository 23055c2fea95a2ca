import { CARD_BRANDS, detectBrand, isCardNumber, normaliseCardNumber } from '../../../../domain/customer/card';
import type { ReceivedRequest } from '../../../../wire/call';
import {
  delCustomerCard,
  getCustomerCard,
  haveCard,
  saveCustomerCard,
  updateCustomerCard,
} from '../../../../wire/customers/saved-cards';
import type { CallContext } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import type { NewCard } from '../../payments/gateway';
import { Refusal } from '../../../platform/refusal';
import { ownerOf } from '../saved/owner';
import { addCard, deleteCard, editCard, savedCards } from '../saved/cards';
import { decodeCardField, readExpiry } from './card-reader';
import { flagOf } from '../../../platform/http/wire-values';

type CardRequest = ReceivedRequest<typeof saveCustomerCard>;

const MASK = '************';

function readBilling(request: CardRequest): { holder: string; zip: string } {
  return { holder: request.cardholerName.trim(), zip: request.zipPostalCode.trim() };
}

function readCard(context: CallContext, request: CardRequest): NewCard {
  if (request.paymentToken) return { kind: 'token', token: request.paymentToken };
  const number = normaliseCardNumber(decodeCardField(request.cardNumber));
  if (!isCardNumber(number))
    throw new Refusal('invalidInput', 'Please check the card number.', { reason: 'badCardNumber' });
  const expiry = readExpiry(context, request.expireDate);
  const brand = detectBrand(number) ?? 'other';
  return { kind: 'card', card: { brand, number, expiry, cvv: '', ...readBilling(request) } };
}

export const savedCardRoutes: Route[] = [
  answer(getCustomerCard, async (_request, context) =>
    (await savedCards.all(ownerOf(context))).map((card) => ({
      cardId: card.id,
      cardNumber: btoa(MASK + card.last4),
      expireDate: btoa(card.expiry),
      type: CARD_BRANDS.indexOf(card.brand) + 1,
      cardholerName: card.holder,
      zipPostalCode: card.zip,
      defaultCard: flagOf(card.isDefault),
    })),
  ),

  answer(haveCard, async (_request, context) => (await savedCards.all(ownerOf(context))).length > 0),

  answer(saveCustomerCard, (request, context) =>
    addCard(context, readCard(context, request), readBilling(request), request.defaultCard === 1),
  ),

  answer(updateCustomerCard, async (request, context) => {
    const old = await savedCards.get(ownerOf(context), request.cardId);
    const number = normaliseCardNumber(decodeCardField(request.cardNumber));
    const isSameCard = !request.paymentToken && ['', MASK + old.last4].includes(number);
    const change = isSameCard
      ? ({ kind: 'expiry', expiry: readExpiry(context, request.expireDate) } as const)
      : readCard(context, request);
    await editCard(context, old, change, readBilling(request), request.defaultCard === 1);
    return true;
  }),

  answer(delCustomerCard, async ({ id }, context) => {
    await deleteCard(context, id);
    return true;
  }),
];
