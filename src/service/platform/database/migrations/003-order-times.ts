import type { Migration } from '../migration';

export const orderTimes: Migration = {
  number: 3,
  sql: 'CREATE INDEX orders_by_ready_time ON orders (merchant_id, type, ready_at);',
};
