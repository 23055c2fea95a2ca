import { kitchenGiftCards, kitchenIssueGiftCard, kitchenVoidGiftCard } from '../../../../wire/staff/kitchen-rewards';
import type { Route } from '../../../platform/http/answer';
import { Refusal } from '../../../platform/refusal';
import { giftCentsOwed, issueGiftCard, voidGiftCard } from '../../loyalty/gift-cards';
import { searchGiftCards } from '../../loyalty/store/gift-cards';
import { answerStaff } from '../answer-staff';

export const giftCardRoutes: Route[] = [
  answerStaff(kitchenGiftCards, async ({ search }, context) => ({
    owedCents: await giftCentsOwed(context),
    cards: await searchGiftCards(context.database, context.restaurant.id, search.trim()),
  })),

  answerStaff(kitchenIssueGiftCard, (card, context) => {
    if (!context.restaurant.hasGiftCards)
      throw new Refusal('refused', 'Gift cards are off in restaurant.yaml.', { reason: 'giftCardsOff' });
    return issueGiftCard(context, context.restaurant.id, card);
  }),

  answerStaff(kitchenVoidGiftCard, async ({ id }, context) => {
    await voidGiftCard(context, id);
    return true;
  }),
];
