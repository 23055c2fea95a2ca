import type { Migration } from '../migration';

export const revisions: Migration = {
  number: 80,
  sql: `
    CREATE TABLE restaurant_revisions (
      merchant_id TEXT NOT NULL,
      number INTEGER NOT NULL,
      digest TEXT NOT NULL,
      created_at INTEGER NOT NULL,
      -- JSON. It is last, so that reading the other columns does not walk through it.
      document TEXT NOT NULL,
      PRIMARY KEY (merchant_id, number)
    ) STRICT;
  `,
};
