import { kitchenLogout } from '../../../src/wire/staff/kitchen';
import { kitchenDelay, kitchenPause, kitchenSoldOut, kitchenStock } from '../../../src/wire/staff/kitchen-controls';
import { kitchenDay, kitchenExport, kitchenFeedback } from '../../../src/wire/staff/kitchen-reports';
import * as rewards from '../../../src/wire/staff/kitchen-rewards';
import { kitchenOf } from '../../support/kitchen-staff';
import type { Tour } from './tour';

export async function runKitchen({ service }: Tour) {
  const { call } = await kitchenOf(service);
  const day = '2026-06-10';
  const [section] = await call(kitchenStock, {});
  await call(kitchenSoldOut, { key: section!.entries[0]!.key, isSoldOut: false });
  await call(kitchenPause, { isPaused: false });
  await call(kitchenDelay, { extraMinutes: 0 });
  await call(kitchenDay, { day });
  await call(kitchenExport, { firstDay: day, lastDay: day });
  await call(kitchenFeedback, {});
  await call(rewards.kitchenVoidGiftCard, await call(rewards.kitchenIssueGiftCard, { amountCents: 500 }));
  await call(rewards.kitchenGiftCards, {});
  await call(rewards.kitchenVisits, { days: 7 });
  await call(kitchenLogout, {});
}
