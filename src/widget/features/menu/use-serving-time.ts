import type { Dish } from '../../../domain/menu/menu';
import { merchantNow } from '../../../domain/merchant';
import type { When } from '../../../domain/order/fulfilment';
import type { OrderType } from '../../../domain/order/order';
import { availableTypes } from '../../../domain/order/order-choice';
import { isWithinHours } from '../../../domain/time/weekly-hours';
import { fetchSlots } from '../../api/catalog/schedule';
import { useQuery, type Query } from '../../blocks/async/use-query';
import { useStore } from '../../state/context';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';

interface ServingTime {
  /** Whether the dish is served at the order's time. */
  isServed: boolean;
  /** If not, the first time that it can be ordered for. Null when there is none, and undefined until that is known. */
  instead?: { orderType: OrderType; when: When } | null;
}

export function useServingTime({ servedHours }: Dish): Query<unknown> & ServingTime {
  const merchant = useMerchant();
  const choice = useStore(fulfilmentStore, (state) => state);
  const chosen = chosenTime(choice);
  const orderType = choice.orderType ?? availableTypes(merchant.availability)[0];
  const isServedAt = (instant: number): boolean =>
    !servedHours || isWithinHours(servedHours, instant, merchant.timeZone);
  const isServed = isServedAt(chosen?.kind === 'scheduled' ? chosen.at : merchantNow(merchant));

  const query = useQuery(`${isServed} ${orderType}`, async (client): Promise<ServingTime['instead']> => {
    if (isServed || !orderType) return null;
    const at = (await fetchSlots(client, merchant, orderType, merchantNow(merchant))).find(isServedAt);
    return at ? { orderType, when: { kind: 'scheduled', at } } : null;
  });
  return { ...query, isServed, instead: query.data };
}
