import {
  kitchenGiftCards,
  kitchenIssueGiftCard,
  kitchenVisits,
  kitchenVoidGiftCard,
} from '../../../../wire/kitchen-rewards';
import type { Route } from '../../../platform/http/answer';
import { Refusal } from '../../../platform/refusal';
import { answerStaff } from '../answer-staff';
import { findGiftCards, giftCentsOwed, issueGiftCard, voidGiftCard } from '../../loyalty/gift-cards';
import { visitsBySource } from '../../site/visits';

export const rewardStaffRoutes: Route[] = [
  answerStaff(kitchenGiftCards, ({ search }, context) => ({
    owedCents: giftCentsOwed(context),
    cards: findGiftCards(context, search),
  })),

  answerStaff(kitchenIssueGiftCard, (card, context) => {
    if (!context.restaurant.hasGiftCards) throw new Refusal('refused', 'Gift cards are off in restaurant.yaml.');
    return issueGiftCard(context, context.restaurant.id, card);
  }),

  answerStaff(kitchenVoidGiftCard, ({ id }, context) => {
    voidGiftCard(context, id);
    return true;
  }),

  answerStaff(kitchenVisits, ({ days }, context) => visitsBySource(context, days)),
];
