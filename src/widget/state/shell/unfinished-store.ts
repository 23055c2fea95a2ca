import { MINUTE_MS } from '../../../domain/time/time-zone';
import { defineSavedStore } from '../define-store';
import { openDishById } from '../menu/open-dish';
import { perStorefront, type Storefront } from '../storefront';
import { dialogStore, openDialog } from './dialog-store';
import { routeStore, shareableLocation } from './route-store';

import * as v from 'valibot';

/** A form belongs to a dialog, or to the screen. */
export type FormHome = 'dish' | 'orderDetails' | 'screen';

const reopenable = v.variant('kind', [
  v.object({
    kind: v.literal('dish'),
    dish: v.object({ kind: v.picklist(['dish', 'combo']), id: v.string() }),
    editKey: v.optional(v.string()),
  }),
  v.object({ kind: v.literal('orderDetails'), orderType: v.picklist(['pickup', 'delivery']) }),
]);

const unfinished = v.object({
  /** The route, and the time of the last change. */
  location: v.string(),
  changedAt: v.number(),
  dialog: v.optional(reopenable),
  values: v.record(v.string(), v.unknown()),
});

type Unfinished = Partial<Record<FormHome, v.InferOutput<typeof unfinished>>>;

const schema = v.partial(v.object({ dish: unfinished, orderDetails: unfinished, screen: unfinished }));
const saved = defineSavedStore<Unfinished>('session', 'unfinished', schema, {});

/** After this long, coming back to the page is a new visit rather than a reload. */
const KEPT_MS = 30 * MINUTE_MS;

/** What has been typed into forms that are still open. Closing the dialog or leaving the screen gives it up. */
export const unfinishedStore = perStorefront((storefront) => {
  const store = saved(storefront);
  const drop = (home: FormHome): unknown => store.getState()[home] && store.setState({ [home]: undefined });
  for (const [home, form] of Object.entries(store.getState())) {
    const isCurrent =
      form?.location === routeStore(storefront).getState().location && Date.now() - form.changedAt < KEPT_MS;
    if (!isCurrent) drop(home as FormHome);
  }
  routeStore(storefront).subscribe(({ location }, before) => location !== before.location && drop('screen'));
  dialogStore(storefront).subscribe(({ open }, before) => {
    for (const { kind } of before.open) {
      if (kind !== 'dish' && kind !== 'orderDetails') continue;
      if (store.getState()[kind]?.dialog && !open.some((each) => each.kind === kind)) drop(kind);
    }
  });
  return store;
});

export function keepUnfinished(storefront: Storefront, home: FormHome, name: string, value: unknown): void {
  const request = dialogStore(storefront)
    .getState()
    .open.find(({ kind }) => kind === home);
  if (home !== 'screen' && !request) return;
  const dialog = request && v.parse(reopenable, request);
  const location = shareableLocation(routeStore(storefront).getState().location);
  unfinishedStore(storefront).setState((all) => ({
    [home]: { location, changedAt: Date.now(), dialog, values: { ...all[home]?.values, [name]: value } },
  }));
}

/** Back is easily swiped by mistake, so what `close` would give up is there when that dialog is next opened. */
export function keepingUnfinished(storefront: Storefront, close: () => void): void {
  const store = unfinishedStore(storefront);
  const before = store.getState();
  close();
  for (const home of ['dish', 'orderDetails'] as const) {
    if (before[home] && !store.getState()[home]) store.setState({ [home]: { ...before[home], dialog: undefined } });
  }
}

/** After a reload, opens the dialogs that were half filled. A dish comes from today's menu. */
export async function reopenUnfinished(storefront: Storefront): Promise<void> {
  if (dialogStore(storefront).getState().open.length > 0) return;
  for (const form of Object.values(unfinishedStore(storefront).getState())) {
    const dialog = form?.dialog;
    if (dialog?.kind === 'orderDetails') openDialog(storefront, dialog);
    if (dialog?.kind === 'dish') await openDishById(storefront, dialog.dish.id, dialog.dish.kind, dialog.editKey);
  }
}
