import { randomBytes } from 'node:crypto';
import { toAscii } from '../../../domain/typed-input';
import type { GiftCard } from '../../../wire/kitchen-rewards';
import type { CallContext, Context } from '../../context';
import { randomId } from '../../platform/random-id';
import { Refusal } from '../../platform/refusal';
import { sha256 } from '../../platform/secrets';
import { appendEntry } from './ledger';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A code holds 80 random bits, so a plain hash of it cannot be searched backwards. */
function hashOf(typed: string): string {
  const code = toAscii(typed)
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '');
  return sha256(code.replaceAll('O', '0').replace(/[IL]/g, '1'));
}

export function issueGiftCard(
  { database, now }: Context,
  merchantId: string,
  { amountCents, note }: Pick<GiftCard, 'amountCents' | 'note'>,
): { id: string; code: string } {
  const id = randomId();
  const code = Array.from(randomBytes(16), (byte) => ALPHABET[byte % 32]).join('');
  database.insert('gift_cards', {
    id,
    merchant_id: merchantId,
    code_hash: hashOf(code),
    last4: code.slice(-4),
    amount_cents: amountCents,
    note: note.trim(),
    issued_at: now(),
  });
  return { id, code: code.replace(/(.{4})(?=.)/g, '$1-') };
}

/** Moves a card's whole value into the customer's balance. */
export function redeemGiftCard(
  context: Context,
  owner: { merchantId: string; customerId: string },
  code: string,
): void {
  const { database } = context;
  database.transaction(() => {
    const card = database.get<Pick<GiftCard, 'id' | 'state' | 'amountCents'> & { redeemedBy: string | null }>(
      `SELECT id, state, amount_cents AS amountCents, redeemed_by AS redeemedBy FROM gift_cards
       WHERE merchant_id = ? AND code_hash = ?`,
      [owner.merchantId, hashOf(code)],
    );
    if (!card) throw new Refusal('refused', 'We do not know that gift card. Please check the code and try again.');
    if (card.state === 'void') throw new Refusal('refused', 'The restaurant has cancelled this gift card.');
    if (card.redeemedBy === owner.customerId) throw new Refusal('refused', 'You have already added this gift card.');
    if (card.state === 'redeemed') throw new Refusal('refused', 'This gift card has already been redeemed.');
    database.run("UPDATE gift_cards SET state = 'redeemed', redeemed_by = ? WHERE id = ?", [owner.customerId, card.id]);
    appendEntry(context, owner, { kind: 'gift', amount: card.amountCents, reason: 'redeemed' });
  });
}

export function voidGiftCard({ database, restaurant }: CallContext, id: string): void {
  const update = "UPDATE gift_cards SET state = 'void' WHERE id = ? AND merchant_id = ? AND state != 'redeemed'";
  if (!database.run(update, [id, restaurant.id])) throw new Refusal('refused', 'Only an unused card can be voided.');
}

export function findGiftCards({ database, restaurant }: CallContext, search: string): GiftCard[] {
  return database.all<GiftCard>(
    `SELECT id, last4, amount_cents AS amountCents, note, issued_at AS issuedAt, state FROM gift_cards
     WHERE merchant_id = ? AND instr(lower(last4 || ' ' || note), lower(?)) ORDER BY rowid DESC LIMIT 100`,
    [restaurant.id, search.trim()],
  );
}

/** Unused cards, and balances not yet spent. */
export function giftCentsOwed({ database, restaurant }: CallContext): number {
  const owed = database.get<{ cents: number | null }>(
    `SELECT sum(cents) AS cents FROM (
       SELECT amount_cents AS cents FROM gift_cards WHERE merchant_id = :id AND state = 'unused'
       UNION ALL SELECT amount FROM ledger WHERE merchant_id = :id AND kind = 'gift')`,
    { id: restaurant.id },
  );
  return owed?.cents ?? 0;
}

/** Cards once sold are honoured for good, even after the restaurant stops selling them. */
export function giftCardStanding({ database, restaurant }: CallContext): 'sold' | 'honoured' | 'none' {
  if (restaurant.hasGiftCards) return 'sold';
  const card = database.get("SELECT 1 FROM gift_cards WHERE merchant_id = ? AND state != 'void' LIMIT 1", [
    restaurant.id,
  ]);
  return card ? 'honoured' : 'none';
}
