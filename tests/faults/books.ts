import { expect } from 'playwright/test';
import type { Breakdown } from '../../src/domain/pricing/pricing';
import { databasePath } from '../../src/service/platform/database/data-folder';
import { SqliteFile } from '../../src/service/platform/database/sqlite-file';
import { OPENING_BALANCE, type Shop } from './shop';

export interface SavedOrder extends Breakdown {
  id: string;
  customerId: string | null;
  status: string;
  method: string;
  readyAt: number;
  name: string;
}

export function select<Row = any>(dataFolder: string, sql: string) {
  const database = new SqliteFile(databasePath(dataFolder));
  try {
    return database.all<Row>(sql);
  } finally {
    database.close();
  }
}

/** Oldest first, straight from the database file. */
export function savedOrders(dataFolder: string): SavedOrder[] {
  const columns = 'id, customer_id AS customerId, status, payment_method AS method, ready_at AS readyAt, details';
  return select(dataFolder, `SELECT ${columns} FROM orders ORDER BY rowid`).map(({ details, ...row }) => {
    const { breakdown, contact } = JSON.parse(details);
    return { ...row, ...breakdown, name: contact.name };
  });
}

export const isLive = ({ status }: SavedOrder) => status !== 'unpaid' && status !== 'cancelled';

/** The file is sound, and each member's two balances are what their orders leave of the opening ones. */
export function expectBalancedLedgers(dataFolder: string) {
  expect(select(dataFolder, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  expect(select(dataFolder, 'PRAGMA foreign_key_check')).toEqual([]);
  const orders = savedOrders(dataFolder).filter(({ status }) => status !== 'cancelled');
  const changeOf = (order: SavedOrder, kind: string) => {
    if (kind === 'gift') return -order.giftCardCents;
    const foodCents = order.subtotalCents - order.couponCents - order.pointsCents;
    return (order.status === 'completed' ? Math.floor(foodCents / 100) : 0) - order.pointsSpent;
  };
  const balances = 'SELECT customer_id AS id, kind, sum(amount) AS balance FROM ledger GROUP BY 1, 2';
  for (const { id, kind, balance } of select(dataFolder, balances)) {
    const own = orders.filter(({ customerId }) => customerId === id);
    expect(balance, kind).toBe(own.reduce((sum, order) => sum + changeOf(order, kind), OPENING_BALANCE));
  }
}

/** The money that the gateway has kept is one charge for each live card order, of its amount, and nothing else. */
export async function expectMatchingCharges({ gateway, dataFolder }: Shop) {
  await expect(async () => {
    const kept = (await gateway.charges()).filter(({ isRefunded }) => !isRefunded);
    const paid = savedOrders(dataFolder).filter((order) => isLive(order) && order.method === 'card');
    expect(kept.map(({ orderId, amountCents }) => `${orderId} ${amountCents}`).sort()).toEqual(
      paid.map(({ id, totalCents, giftCardCents }) => `${id} ${totalCents - giftCardCents}`).sort(),
    );
    // What a crash left half done is finished by the sweep, which runs every 15 seconds.
  }).toPass({ timeout: 40_000 });
}
