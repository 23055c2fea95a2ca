import type { Migration } from '../migration';

export const rewards: Migration = {
  number: 30,
  sql: `
    -- A balance is the sum of its rows: points, or a gift balance in cents.
    CREATE TABLE ledger (
      id INTEGER PRIMARY KEY,
      merchant_id TEXT NOT NULL,
      customer_id TEXT NOT NULL,
      kind TEXT NOT NULL CHECK (kind IN ('points', 'gift')),
      amount INTEGER NOT NULL CHECK (amount != 0),
      reason TEXT NOT NULL,
      order_id TEXT REFERENCES orders (id),
      created_at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX ledger_by_customer ON ledger (customer_id, kind);
    CREATE INDEX ledger_by_order ON ledger (order_id) WHERE order_id IS NOT NULL;

    CREATE TRIGGER ledger_no_update BEFORE UPDATE ON ledger
      BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
    CREATE TRIGGER ledger_no_delete BEFORE DELETE ON ledger
      BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
    -- Not a unique index: INSERT OR REPLACE would delete the older row without firing the trigger above.
    CREATE TRIGGER ledger_checks BEFORE INSERT ON ledger BEGIN
      SELECT RAISE(ABORT, 'The ledger is append-only.') FROM ledger WHERE id = NEW.id;
      SELECT RAISE(ABORT, 'The order already has this entry.') FROM ledger
        WHERE order_id = NEW.order_id AND kind = NEW.kind AND reason = NEW.reason;
      SELECT RAISE(ABORT, 'A balance cannot go below zero.') WHERE NEW.amount < 0 AND
        NEW.amount + (SELECT total(amount) FROM ledger WHERE customer_id = NEW.customer_id AND kind = NEW.kind) < 0;
    END;

    CREATE TABLE gift_cards (
      id TEXT PRIMARY KEY,
      merchant_id TEXT NOT NULL,
      code_hash TEXT NOT NULL,
      last4 TEXT NOT NULL,
      amount_cents INTEGER NOT NULL CHECK (amount_cents > 0),
      note TEXT NOT NULL,
      issued_at INTEGER NOT NULL,
      state TEXT NOT NULL DEFAULT 'unused',
      redeemed_by TEXT,
      UNIQUE (merchant_id, code_hash)
    ) STRICT;

    -- A coupon's uses are its orders that are not cancelled, so there is no count to fall out of step.
    CREATE INDEX orders_by_coupon ON orders (merchant_id, json_extract(details, '$.coupon.id'))
      WHERE json_extract(details, '$.coupon.id') IS NOT NULL;

    CREATE TABLE visits (
      merchant_id TEXT NOT NULL,
      day TEXT NOT NULL,
      source TEXT NOT NULL,
      count INTEGER NOT NULL,
      PRIMARY KEY (merchant_id, day, source)
    ) STRICT, WITHOUT ROWID;
  `,
};
