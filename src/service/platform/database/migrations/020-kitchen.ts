import type { Migration } from '../migration';

export const kitchen: Migration = {
  number: 20,
  sql: `
    CREATE TABLE kitchen_sessions (
      -- A digest of the token, the restaurant and its password, so that a new password ends every session.
      digest TEXT PRIMARY KEY,
      used_at INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE kitchen_controls (merchant_id TEXT PRIMARY KEY, controls TEXT NOT NULL) STRICT, WITHOUT ROWID;

    -- Orders that the owner has been told are waiting.
    CREATE TABLE kitchen_alerts (order_id TEXT PRIMARY KEY REFERENCES orders (id)) STRICT, WITHOUT ROWID;

    -- A row goes once it is delivered or given up.
    CREATE TABLE webhook_outbox (
      position INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      merchant_id TEXT NOT NULL,
      order_id TEXT NOT NULL REFERENCES orders (id),
      body TEXT NOT NULL,
      created_at INTEGER NOT NULL,
      failures INTEGER NOT NULL DEFAULT 0,
      due_at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX webhook_outbox_by_order ON webhook_outbox (order_id);
  `,
};
