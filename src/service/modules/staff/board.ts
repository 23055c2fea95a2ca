import type { Board } from '../../../wire/kitchen';
import type { CallContext } from '../../context';
import { giftCardStanding } from '../loyalty/gift-cards';
import { sha256 } from '../../platform/secrets';
import { countFailingWebhooks } from '../notifications/webhooks/outbox';
import { controlsView } from '../catalog/controls/controls';
import { selectKitchenOrders } from '../ordering/kitchen-order';

const ACTIVE = "status IN ('placed', 'preparing', 'ready') ORDER BY ready_at, created_at, number";

/** Null while the board has the version that the caller holds. A version comes from the content, so it outlives a restart. */
export function boardUnless(context: CallContext, knownVersion: string): Board | null {
  const { database, restaurant } = context;
  const heads = database.all(`SELECT id, status, ready_at FROM orders WHERE merchant_id = ? AND ${ACTIVE}`, [
    restaurant.id,
  ]);
  const rest = {
    timeZone: restaurant.timeZone,
    controls: controlsView(context),
    failingWebhookCount: countFailingWebhooks(database, restaurant.id),
    refusedEdit: restaurant.refusedEdit ?? [],
    giftCards: giftCardStanding(context),
  };
  const version = sha256(JSON.stringify([heads, rest]));
  if (version === knownVersion) return null;
  return { version, ...rest, orders: selectKitchenOrders(database, restaurant.id, ACTIVE) };
}
