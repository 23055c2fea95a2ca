import { randomId } from '../../platform/random-id';
import type { Database } from '../../platform/database/sqlite-file';
import type { NewCard, PaymentSource, SaveOutcome } from '../../modules/payments/gateway';
import { isTestCard, testDeclineReason } from './test-cards';

interface Verdict {
  cardLast4: string;
  /** Null for a card that is approved. */
  declineReason: string | null;
}

/** What the test gateway does with a charge to this source. */
export function testVerdict(database: Database, source: PaymentSource): Verdict {
  const number = source.kind === 'card' ? source.card.number : '';
  const sql = 'SELECT card_last4 AS cardLast4, decline_reason AS declineReason FROM test_cards WHERE token = ?';
  const saved = source.kind === 'savedCard' ? database.get<Verdict>(sql, [source.token]) : undefined;
  return saved ?? { cardLast4: number.slice(-4), declineReason: testDeclineReason(number) };
}

/** A number that is published as declining can be saved, and declines when it is charged. */
export function saveTestCard(database: Database, source: NewCard): SaveOutcome {
  const { cardLast4, declineReason } = testVerdict(database, source);
  if (source.kind !== 'card' || !isTestCard(source.card.number)) {
    return { state: 'declined', message: declineReason ?? '' };
  }
  const token = `test_${randomId()}`;
  database.insert('test_cards', { token, card_last4: cardLast4, decline_reason: declineReason });
  return { state: 'saved', card: { token, brand: source.card.brand, last4: cardLast4, expiry: source.card.expiry } };
}

export function forgetTestCard(database: Database, token: string): void {
  database.run('DELETE FROM test_cards WHERE token = ?', [token]);
}
