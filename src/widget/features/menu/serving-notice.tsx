import type { ReactNode } from 'react';
import type { Dish } from '../../../domain/menu/menu';
import { isAvailable } from '../../../domain/merchant';
import { Button } from '../../../ui/controls/button';
import { Notice } from '../../../ui/feedback/notice';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { lastDayOf } from '../../api/catalog/schedule';
import { QueryView } from '../../blocks/async/query-view';
import { useTimeText } from '../../blocks/order/use-time-text';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import { openDialog, type DialogRequest } from '../../state/shell/dialog-store';
import type { ServingTime } from './use-serving-time';
import dishText from '../../i18n/en/dish.json';

/** Why a dish does not suit the order as it stands, and what would. */
export function ServingNotice({ dish, serving }: { dish: Dish; serving: ServingTime }): ReactNode {
  const storefront = useStorefront();
  const t = useText(dishText);
  const { whenText } = useTimeText();
  const merchant = useMerchant();
  const { availability } = merchant;
  const { isServed, instead, neededType } = serving;
  const choice = useStore(fulfilmentStore, (state) => state);
  const [orderType, when] = [choice.orderType, chosenTime(choice)];
  const opener = (label: string, request: DialogRequest): ReactNode => (
    <Button small variant="secondary" aria-haspopup="dialog" onClick={() => openDialog(storefront, request)}>
      {label}
    </Button>
  );

  if (neededType) {
    const action =
      isAvailable(availability[neededType]) &&
      opener(t(`dish.${neededType}Instead`), { kind: 'orderDetails', orderType: neededType });
    return (
      <Notice tone="warning" action={action}>
        {t(`dish.${neededType}Only`)}
      </Notice>
    );
  }

  const shown = isServed && orderType && when ? { orderType, when } : instead;
  const time = shown ? whenText(shown.orderType, shown.when) : '';
  // It stays once the time suits, so that its button can take the focus back from the picker.
  if (dish.noticeMinutes && shown) {
    const action = opener(t('dish.pickTime'), { kind: 'pickTime', orderType: shown.orderType, dish });
    return (
      <Notice tone={isServed ? 'info' : 'warning'} action={action}>
        {t(isServed ? 'dish.orderTime' : 'dish.laterTime', { time })}
      </Notice>
    );
  }
  if (isServed) return null;
  const other = orderType === 'pickup' ? 'delivery' : 'pickup';
  const reachesFurther =
    !instead &&
    orderType &&
    !dish.onlyFor &&
    isAvailable(availability[other]) &&
    lastDayOf(merchant, other) > lastDayOf(merchant, orderType);
  const action = reachesFurther && opener(t(`dish.${other}Instead`), { kind: 'orderDetails', orderType: other });
  return (
    <QueryView query={serving} skeleton={<Skeleton height={48} />}>
      {() => (
        <Notice tone="warning" action={action}>
          {instead ? t('dish.otherTime', { time }) : t('dish.noTime')}
        </Notice>
      )}
    </QueryView>
  );
}
