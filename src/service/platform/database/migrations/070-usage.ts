import type { Migration } from '../migration';

export const usage: Migration = {
  number: 70,
  sql: `
    CREATE TABLE usage (
      merchant_id TEXT NOT NULL,
      day TEXT NOT NULL,
      type INTEGER NOT NULL,
      count INTEGER NOT NULL,
      total_duration_ms INTEGER NOT NULL,
      PRIMARY KEY (merchant_id, day, type)
    ) STRICT, WITHOUT ROWID;
  `,
};
