import type { DishTerms } from '../../../domain/menu/menu';
import { merchantNow } from '../../../domain/merchant';
import { givesNotice } from '../../../domain/time/notice';
import { isWithinHours } from '../../../domain/time/weekly-hours';
import { useStore } from '../../state/context';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';

/** Whether something can be had with the order's type and time. */
export function useSuitsOrder({ servedHours, noticeMinutes, onlyFor }: DishTerms): boolean {
  const merchant = useMerchant();
  const choice = useStore(fulfilmentStore, (state) => state);
  const chosen = chosenTime(choice);
  const [at, now] = [chosen?.kind === 'scheduled' ? chosen.at : null, merchantNow(merchant)];
  return (
    (!onlyFor || onlyFor === (choice.orderType ?? onlyFor)) &&
    (!servedHours || isWithinHours(servedHours, at ?? now, merchant.timeZone)) &&
    givesNotice(noticeMinutes, at, now)
  );
}
