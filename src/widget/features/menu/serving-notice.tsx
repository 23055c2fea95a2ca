import type { ReactNode } from 'react';
import type { Dish } from '../../../domain/menu/menu';
import { isAvailable } from '../../../domain/merchant';
import { Button } from '../../../ui/controls/button';
import { Notice } from '../../../ui/feedback/notice';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { QueryView } from '../../blocks/async/query-view';
import { useTimeText } from '../../blocks/order/use-time-text';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { useMerchant } from '../../state/menu/merchant-store';
import { openDialog, type DialogRequest } from '../../state/shell/dialog-store';
import type { ServingTime } from './use-serving-time';
import dishText from '../../i18n/en/dish.json';

/** Why a dish does not suit the order as it stands, and what would. */
export function ServingNotice({ dish, serving }: { dish: Dish; serving: ServingTime }): ReactNode {
  const storefront = useStorefront();
  const t = useText(dishText);
  const { whenText } = useTimeText();
  const { availability } = useMerchant();
  const { instead, neededType } = serving;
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

  function offer(): ReactNode {
    if (!instead) return <Notice tone="warning">{t('dish.noTime')}</Notice>;
    const { orderType, when } = instead;
    const time = whenText(orderType, when);
    if (!dish.noticeMinutes) return <Notice tone="warning">{t('dish.otherTime', { time })}</Notice>;
    return (
      <Notice tone="warning" action={opener(t('dish.pickTime'), { kind: 'pickTime', orderType, dish })}>
        {t('dish.laterTime', { time })}
      </Notice>
    );
  }
  return (
    <QueryView query={serving} skeleton={<Skeleton height={48} />}>
      {offer}
    </QueryView>
  );
}
