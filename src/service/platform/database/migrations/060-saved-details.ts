import type { Migration } from '../migration';

export const savedDetails: Migration = {
  number: 60,
  sql: `
    -- Never the number or the CVV: the gateway's token stands for the card.
    CREATE TABLE saved_cards (
      id TEXT PRIMARY KEY,
      customer_id TEXT NOT NULL,
      is_default INTEGER NOT NULL DEFAULT 0,
      -- JSON: provider, token, brand, last four, expiry, holder, ZIP code.
      details TEXT NOT NULL
    ) STRICT;
    CREATE INDEX saved_cards_by_customer ON saved_cards (customer_id);

    CREATE TABLE saved_addresses (
      id TEXT PRIMARY KEY,
      customer_id TEXT NOT NULL,
      is_default INTEGER NOT NULL DEFAULT 0,
      details TEXT NOT NULL,
      position_expires_at INTEGER AS (details ->> 'positionExpiresAt')
    ) STRICT;
    CREATE INDEX saved_addresses_by_customer ON saved_addresses (customer_id);
    CREATE INDEX saved_addresses_by_expiry ON saved_addresses (position_expires_at)
      WHERE position_expires_at IS NOT NULL;

    CREATE TABLE favorites (
      customer_id TEXT NOT NULL,
      kind TEXT NOT NULL,
      item_id TEXT NOT NULL,
      UNIQUE (customer_id, kind, item_id)
    ) STRICT;

    -- The test gateway's own vault.
    CREATE TABLE test_cards (token TEXT PRIMARY KEY, card_last4 TEXT NOT NULL, decline_reason TEXT) STRICT;
  `,
};
