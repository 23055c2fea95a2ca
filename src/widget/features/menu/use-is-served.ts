import { merchantNow } from '../../../domain/merchant';
import type { WeeklyHours } from '../../../domain/time/opening';
import { isWithinHours } from '../../../domain/time/weekly-hours';
import { useStore } from '../../state/context';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';

/** Whether these hours hold at the order's time. */
export function useIsServed(hours: WeeklyHours | undefined): boolean {
  const merchant = useMerchant();
  const chosen = chosenTime(useStore(fulfilmentStore, (state) => state));
  const instant = chosen?.kind === 'scheduled' ? chosen.at : merchantNow(merchant);
  return !hours || isWithinHours(hours, instant, merchant.timeZone);
}
