import type { Controls } from '../../../../wire/kitchen-controls';
import type { CallContext } from '../../../context';
import type { Database } from '../../../platform/database/sqlite-file';

/** What staff have set on top of the restaurant's files. */
export interface StoredControls {
  /** `until` is epoch ms, or null for a pause that staff must end. */
  pause: { until: number | null } | null;
  extraMinutes: number;
  soldOutKeys: string[];
}

export const NO_CONTROLS: StoredControls = { pause: null, extraMinutes: 0, soldOutKeys: [] };

/** Every call needs them, a menu read included. Only `changeControls` writes the table. */
const known = new WeakMap<Database, Map<string, StoredControls>>();

function loadControls(database: Database, merchantId: string): StoredControls {
  const row = database.get<{ controls: string }>('SELECT controls FROM kitchen_controls WHERE merchant_id = ?', [
    merchantId,
  ]);
  return row ? (JSON.parse(row.controls) as StoredControls) : NO_CONTROLS;
}

/** A pause that has run out reads as none. */
export function readControls(database: Database, merchantId: string, now: number): StoredControls {
  const byMerchant = known.get(database) ?? new Map<string, StoredControls>();
  const controls = byMerchant.get(merchantId) ?? loadControls(database, merchantId);
  known.set(database, byMerchant.set(merchantId, controls));
  return (controls.pause?.until ?? Infinity) > now ? controls : { ...controls, pause: null };
}

export function controlsView({ database, restaurants, restaurant, now }: CallContext): Controls {
  const { pause, extraMinutes, soldOutKeys } = readControls(database, restaurant.id, now());
  // The call's own restaurant is from before any change that the call made.
  const { orderTypes } = restaurants.byId(restaurant.id) ?? restaurant;
  return {
    isPaused: pause !== null,
    resumesAt: pause?.until,
    extraMinutes,
    asapMinutes: (['pickup', 'delivery'] as const)
      .filter((type) => orderTypes[type].isOffered)
      .map((type) => ({ type, minutes: orderTypes[type].asapMinutes })),
    soldOutKeys,
  };
}

export function changeControls(
  context: CallContext,
  change: (controls: StoredControls) => Partial<StoredControls>,
): Controls {
  const { database, restaurant, now } = context;
  const before = readControls(database, restaurant.id, now());
  database.run('INSERT OR REPLACE INTO kitchen_controls (merchant_id, controls) VALUES (?, ?)', [
    restaurant.id,
    JSON.stringify({ ...before, ...change(before) }),
  ]);
  known.delete(database);
  return controlsView(context);
}
