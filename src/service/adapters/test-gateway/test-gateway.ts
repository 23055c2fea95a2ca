import type { Database } from '../../platform/database/sqlite-file';
import type { Charge, ChargeOutcome, Gateway, PaymentSource } from '../../modules/payments/gateway';
import { forgetTestCard, saveTestCard, testVerdict } from './test-vault';

/** Moves no money. It keeps books of its own, as a processor does, so that recovery after a crash is the real thing. */
export function createTestGateway(database: Database): Gateway {
  function lookUp({ id }: Charge): ChargeOutcome | null {
    const row = database.get<{ card_last4: string }>('SELECT card_last4 FROM test_charges WHERE attempt_id = ?', [id]);
    return row ? { state: 'approved', reference: `test_${id}`, cardLast4: row.card_last4 } : null;
  }

  function charge({ id, amountCents }: Charge, source: PaymentSource): ChargeOutcome {
    const { cardLast4, declineReason: message } = testVerdict(database, source);
    if (message) return { state: 'declined', message };
    database.insert('test_charges', { attempt_id: id, amount_cents: amountCents, card_last4: cardLast4 });
    return { state: 'approved', reference: `test_${id}`, cardLast4 };
  }

  return {
    provider: 'test',
    publishableKey: '',
    charge: async (attempt, source) => lookUp(attempt) ?? charge(attempt, source),
    lookUp: async (attempt) => lookUp(attempt),
    saveCard: async (card) => saveTestCard(database, card),
    forgetCard: async (token) => forgetTestCard(database, token),
    async refund({ id }) {
      database.run('UPDATE test_charges SET is_refunded = 1 WHERE attempt_id = ?', [id]);
    },
  };
}
