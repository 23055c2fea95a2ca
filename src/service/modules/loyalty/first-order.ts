import type { FirstOrderOffer } from '../../../domain/pricing/offers';
import type { CallContext } from '../../context';
import { hasHadFirstOrder } from '../ordering/store/holds';
import { holderOf, type Claimant } from './claimant';

/** For an account with no order yet, unless the phone has had the offer under another account. */
export async function firstOrderOffer(context: CallContext, claimant: Claimant): Promise<FirstOrderOffer | null> {
  const offer = context.restaurant.firstOrderOffer;
  if (!offer || claimant.customerId === null) return null;
  return (await hasHadFirstOrder(context.database, await holderOf(context, claimant))) ? null : offer;
}
