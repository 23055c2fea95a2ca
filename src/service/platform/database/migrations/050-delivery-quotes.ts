import type { Migration } from '../migration';

export const deliveryQuotes: Migration = {
  number: 50,
  sql: `
    CREATE TABLE delivery_quotes (
      id TEXT PRIMARY KEY,
      merchant_id TEXT NOT NULL,
      trip_key TEXT NOT NULL,
      fees TEXT NOT NULL,
      expires_at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX delivery_quotes_by_expiry ON delivery_quotes (expires_at);
  `,
};
