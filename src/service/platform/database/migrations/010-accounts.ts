import type { Migration } from '../migration';

export const accounts: Migration = {
  number: 10,
  sql: `
    CREATE TABLE customers (
      id TEXT PRIMARY KEY,
      merchant_id TEXT NOT NULL,
      -- Both are verified, and either logs in.
      email TEXT,
      phone TEXT,
      google_id TEXT,
      -- Empty for an account that Google made, until a password is set.
      password_hash TEXT NOT NULL,
      nickname TEXT NOT NULL,
      first_name TEXT NOT NULL,
      last_name TEXT NOT NULL,
      avatar INTEGER NOT NULL,
      language TEXT NOT NULL DEFAULT 'en',
      wants_email INTEGER NOT NULL DEFAULT 1,
      wants_sms INTEGER NOT NULL DEFAULT 1,
      created_at INTEGER NOT NULL,
      UNIQUE (merchant_id, email),
      UNIQUE (merchant_id, phone),
      UNIQUE (merchant_id, google_id)
    ) STRICT;

    CREATE TABLE logins (
      token_hash TEXT PRIMARY KEY,
      customer_id TEXT NOT NULL REFERENCES customers (id),
      expires_at INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX logins_by_customer ON logins (customer_id);
    CREATE INDEX logins_by_expiry ON logins (expires_at);

    -- A row holds a code, and then the ticket that the code was traded for.
    CREATE TABLE codes (
      merchant_id TEXT NOT NULL,
      login_name TEXT NOT NULL,
      code_hash TEXT,
      ticket_hash TEXT,
      tries INTEGER NOT NULL DEFAULT 0,
      sent_at INTEGER NOT NULL,
      expires_at INTEGER NOT NULL,
      PRIMARY KEY (merchant_id, login_name)
    ) STRICT, WITHOUT ROWID;

    CREATE TABLE feedback (
      id INTEGER PRIMARY KEY,
      merchant_id TEXT NOT NULL,
      customer_id TEXT,
      name TEXT NOT NULL,
      contact TEXT NOT NULL,
      kind TEXT NOT NULL,
      content TEXT NOT NULL,
      created_at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX feedback_by_merchant ON feedback (merchant_id, id);

    CREATE TABLE outbox (
      id INTEGER PRIMARY KEY,
      channel TEXT NOT NULL,
      -- JSON.
      message TEXT NOT NULL,
      due_at INTEGER NOT NULL,
      expires_at INTEGER NOT NULL
    ) STRICT;

    -- Texts cost money, so their count outlives a restart. A day is counted from the epoch, in UTC.
    CREATE TABLE text_counts (
      phone TEXT NOT NULL,
      day INTEGER NOT NULL,
      count INTEGER NOT NULL,
      PRIMARY KEY (phone, day)
    ) STRICT, WITHOUT ROWID;
  `,
};
