import type { Context } from '../../context';
import type { Owner } from '../customers/saved/owner';

/** Points, or a gift balance in cents. */
export type LedgerKind = 'points' | 'gift';

export interface LedgerEntry {
  kind: LedgerKind;
  amount: number;
  reason: 'earned' | 'bonus' | 'redeemed' | 'spent' | 'returned';
  orderId?: string;
}

export interface LedgerRow {
  amount: number;
  reason: string;
  orderId: string;
  orderNumber: string;
  createdAt: number;
}

/** The only write to a balance. The database refuses one that would overdraw it. */
export function appendEntry(
  { database, now }: Context,
  { merchantId, customerId }: { merchantId: string; customerId: string },
  { kind, amount, reason, orderId }: LedgerEntry,
): void {
  if (amount === 0) return;
  const owner = { merchant_id: merchantId, customer_id: customerId };
  database.insert('ledger', { ...owner, kind, amount, reason, order_id: orderId ?? null, created_at: now() });
}

function sumWhere({ database, customerId }: Owner, kind: LedgerKind, clause: string, ...values: string[]): number {
  const sql = `SELECT sum(amount) AS sum FROM ledger WHERE customer_id = ? AND kind = ? AND ${clause}`;
  return database.get<{ sum: number | null }>(sql, [customerId, kind, ...values])?.sum ?? 0;
}

/** With `replacedOrderId`, the balance once that order, if it is still unpaid, has given back what it holds. */
export function balanceOf(account: Owner, kind: LedgerKind, replacedOrderId = ''): number {
  const isReplaced = "SELECT 1 FROM orders WHERE id = ? AND id = ledger.order_id AND status = 'unpaid'";
  return sumWhere(account, kind, `NOT EXISTS (${isReplaced})`, replacedOrderId);
}

/** Spending does not lower it. */
export function lifetimePoints(account: Owner): number {
  return sumWhere(account, 'points', "reason IN ('earned', 'bonus')");
}

/** Newest first. */
export function ledgerPage(
  { database, customerId }: Owner,
  kind: LedgerKind,
  { page, size }: { page: number; size: number },
): { rows: LedgerRow[]; total: number } {
  const where = 'ledger.customer_id = ? AND kind = ?';
  const counted = database.get<{ total: number }>(`SELECT count(*) AS total FROM ledger WHERE ${where}`, [
    customerId,
    kind,
  ]);
  const rows = database.all<LedgerRow>(
    `SELECT amount, reason, coalesce(order_id, '') AS orderId, coalesce(number || '', '') AS orderNumber,
       ledger.created_at AS createdAt
     FROM ledger LEFT JOIN orders ON orders.id = order_id WHERE ${where} ORDER BY ledger.id DESC LIMIT ? OFFSET ?`,
    [customerId, kind, size, (page - 1) * size],
  );
  return { rows, total: counted?.total ?? 0 };
}
