import type { NewCard, PaymentSource, SaveOutcome } from '../../modules/payments/gateway';
import type { TestBooks, TestCard } from '../../modules/payments/store/test-books';
import { randomId } from '../../platform/random-id';
import { isTestCard, testDecline, testDeclineReason } from './test-cards';

/** What the test gateway does with a charge to this source. */
export async function testVerdict(books: TestBooks, source: PaymentSource): Promise<TestCard> {
  const number = source.kind === 'card' ? source.card.number : '';
  const saved = source.kind === 'savedCard' ? await books.findCard(source.token) : undefined;
  return saved ?? { cardLast4: number.slice(-4), declineReason: testDeclineReason(number) };
}

/** A number that is published as declining can be saved, and declines when it is charged. */
export async function saveTestCard(books: TestBooks, source: NewCard): Promise<SaveOutcome> {
  const { cardLast4, declineReason } = await testVerdict(books, source);
  if (source.kind !== 'card' || !isTestCard(source.card.number)) {
    return testDecline(declineReason ?? '');
  }
  const token = `test_${randomId()}`;
  await books.addCard({ token, cardLast4, declineReason });
  return { state: 'saved', card: { token, brand: source.card.brand, last4: cardLast4, expiry: source.card.expiry } };
}
