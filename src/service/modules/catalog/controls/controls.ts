import type { Controls } from '../../../../wire/staff/kitchen-controls';
import type { CallContext } from '../../../context';
import { afterCommit, withLock } from '../../../platform/database/transactions';
import { loadControls, saveControls, type StoredControls } from './store';

export const NO_CONTROLS: StoredControls = { pause: null, extraMinutes: 0, soldOutKeys: [] };

/** A pause that has run out reads as none. */
export function controlsAt(now: number, controls = NO_CONTROLS): StoredControls {
  return (controls.pause?.until ?? Infinity) > now ? controls : { ...controls, pause: null };
}

export function controlsView({ controls, restaurants, restaurant, now }: CallContext): Controls {
  const { pause, extraMinutes, soldOutKeys } = controlsAt(now(), controls.get(restaurant.id));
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

export async function changeControls(
  context: CallContext,
  change: (controls: StoredControls) => Partial<StoredControls>,
): Promise<Controls> {
  const { id } = context.restaurant;
  await withLock(context, id, async (context) => {
    const before = controlsAt(context.now(), await loadControls(context.database, id));
    const after = { ...before, ...change(before) };
    await saveControls(context.database, id, after);
    afterCommit(context, ({ controls }) => controls.set(id, after));
  });
  return controlsView(context);
}
