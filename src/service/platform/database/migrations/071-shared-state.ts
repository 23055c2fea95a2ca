import type { Migration } from '../migration';

export const sharedState: Migration = {
  number: 71,
  sql: `
    CREATE TABLE restaurant_locks (merchant_id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

    CREATE TABLE given_up_sends (digest TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE used_captchas (digest TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE captcha_key (id INTEGER PRIMARY KEY CHECK (id = 1), secret TEXT NOT NULL) STRICT;

    -- Databases differ in how they read JSON, so queries name these columns instead.
    ALTER TABLE orders ADD COLUMN coupon_id TEXT AS (details ->> '$.coupon.id');
    ALTER TABLE orders ADD COLUMN offer_kind TEXT AS (details ->> '$.breakdown.offerKind');
    DROP INDEX orders_by_coupon;
    CREATE INDEX orders_by_coupon ON orders (merchant_id, coupon_id) WHERE coupon_id IS NOT NULL;
  `,
};
