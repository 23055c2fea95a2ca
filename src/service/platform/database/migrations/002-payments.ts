import type { Migration } from '../migration';

export const payments: Migration = {
  number: 2,
  sql: `
    CREATE TABLE payment_attempts (
      id TEXT PRIMARY KEY,
      order_id TEXT NOT NULL REFERENCES orders (id),
      merchant_id TEXT NOT NULL,
      provider TEXT NOT NULL,
      amount_cents INTEGER NOT NULL,
      state TEXT NOT NULL,
      reference TEXT NOT NULL DEFAULT '',
      card_last4 TEXT NOT NULL DEFAULT '',
      created_at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX payment_attempts_by_order ON payment_attempts (order_id);
    CREATE INDEX payment_attempts_by_state ON payment_attempts (state);

    -- The test gateway's own books, which stand in for a processor's.
    CREATE TABLE test_charges (
      attempt_id TEXT PRIMARY KEY,
      amount_cents INTEGER NOT NULL,
      card_last4 TEXT NOT NULL,
      is_refunded INTEGER NOT NULL DEFAULT 0
    ) STRICT;
  `,
};
