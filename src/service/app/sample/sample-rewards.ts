import type { Context } from '../../context';
import type { Restaurant } from '../../modules/catalog/restaurant';
import { issueGiftCard, redeemGiftCard } from '../../modules/loyalty/gift-cards';
import { appendEntry } from '../../modules/loyalty/ledger';

/** Enough points for the second level, and a gift balance, so that the sample's member can try both. */
export async function seedSampleRewards(
  context: Context,
  restaurant: Restaurant,
  member: { id: string },
): Promise<void> {
  const owner = { merchantId: restaurant.id, customerId: member.id };
  await appendEntry(context, owner, { kind: 'points', amount: 300, reason: 'bonus' });
  const { code } = await issueGiftCard(context, restaurant.id, { amountCents: 2500, note: 'For the sample member' });
  await redeemGiftCard(context, owner, code);
}
