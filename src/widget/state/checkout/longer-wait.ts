import type { Client } from '../../api/client/client';
import { fetchMerchant } from '../../api/catalog/merchant';
import type { Outcome, Submission } from './paying-store';
import type { Storefront } from '../storefront';
import { refreshMerchant } from '../menu/merchant';

/** A wait that runs to the next free slot drifts by a few minutes, which is not worth a question. */
const NOTICEABLE_MINUTES = 5;

/**
 * The kitchen can lengthen ASAP while the customer fills in checkout, and they must hear of it before they pay.
 * Null means go ahead, also when the service does not say.
 */
export async function checkWait(storefront: Storefront, submission: Submission): Promise<Outcome | null> {
  const { when, merchant, orderType } = submission.draft;
  if (when?.kind !== 'asap') return null;
  // Not a refresh, which would reload the menu in the middle of every payment.
  const { client } = storefront;
  const beside: Client = {
    ...client,
    call: (call, input) => client.call(call, input, { quiet: true, parallel: true }),
  };
  const latest = await fetchMerchant(beside).catch(() => null);
  const minutes = latest?.availability[orderType].asapMinutes ?? 0;
  const oldMinutes = submission.agreedWaitMinutes ?? merchant.availability[orderType].asapMinutes;
  if (minutes < oldMinutes + NOTICEABLE_MINUTES) return null;
  void refreshMerchant(storefront);
  return { kind: 'longerWait', next: { ...submission, agreedWaitMinutes: minutes }, minutes, oldMinutes };
}
