import type { FirstOrderOffer } from '../../../domain/offers';
import type { CallContext } from '../../context';
import { HAS_THEIR_PHONE, IS_HOLDING, type Claimant } from './claimant';

/** For an account with no order yet, unless the phone has had the offer under another account. */
export function firstOrderOffer({ database, restaurant }: CallContext, claimant: Claimant): FirstOrderOffer | null {
  const { customerId, phone, replacedOrderId } = claimant;
  if (!restaurant.firstOrderOffer || customerId === null) return null;
  const earlier = database.get(
    `SELECT 1 FROM orders WHERE customer_id = ? AND ${IS_HOLDING}
     UNION ALL
     SELECT 1 FROM orders WHERE merchant_id = ? AND ${HAS_THEIR_PHONE} AND ${IS_HOLDING}
       AND json_extract(details, '$.breakdown.offerKind') IN ('firstOrder', 'freeDelivery')
     LIMIT 1`,
    [customerId, replacedOrderId, restaurant.id, phone, customerId, replacedOrderId],
  );
  return earlier ? null : restaurant.firstOrderOffer;
}
