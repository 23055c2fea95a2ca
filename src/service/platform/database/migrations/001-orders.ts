import type { Migration } from '../migration';

export const orders: Migration = {
  number: 1,
  sql: `
    CREATE TABLE orders (
      id TEXT PRIMARY KEY,
      merchant_id TEXT NOT NULL,
      customer_id TEXT,
      token TEXT NOT NULL,
      -- The merchant's date, and the short number that starts again with it.
      day TEXT NOT NULL,
      number INTEGER NOT NULL,
      status TEXT NOT NULL,
      type TEXT NOT NULL,
      payment_method TEXT NOT NULL,
      total_cents INTEGER NOT NULL,
      phone_key TEXT NOT NULL,
      -- Digests: of the dishes and who they are for, and of everything that the customer asked for.
      cart_key TEXT NOT NULL,
      draft_key TEXT NOT NULL,
      created_at INTEGER NOT NULL,
      ready_at INTEGER NOT NULL,
      expires_at INTEGER,
      cancel_reason TEXT NOT NULL DEFAULT '',
      is_hidden INTEGER NOT NULL DEFAULT 0,
      -- JSON that never changes: lines, breakdown, contact, delivery, note.
      details TEXT NOT NULL,
      UNIQUE (merchant_id, day, number)
    ) STRICT;
    CREATE INDEX orders_by_customer ON orders (customer_id, created_at) WHERE customer_id IS NOT NULL;
    CREATE INDEX orders_by_status ON orders (merchant_id, status, created_at);
    CREATE INDEX orders_by_phone ON orders (merchant_id, phone_key, created_at);
    CREATE INDEX orders_by_expiry ON orders (expires_at) WHERE expires_at IS NOT NULL;

    CREATE TABLE order_timeline (
      id INTEGER PRIMARY KEY,
      order_id TEXT NOT NULL REFERENCES orders (id),
      status TEXT NOT NULL,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX order_timeline_by_order ON order_timeline (order_id);

    -- An order that is paid at the second try has two request ids.
    CREATE TABLE order_requests (
      merchant_id TEXT NOT NULL,
      request_id TEXT NOT NULL,
      order_id TEXT NOT NULL REFERENCES orders (id),
      PRIMARY KEY (merchant_id, request_id)
    ) STRICT, WITHOUT ROWID;
  `,
};
