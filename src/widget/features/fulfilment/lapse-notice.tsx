import type { ReactNode } from 'react';
import { isAvailable } from '../../../domain/merchant';
import type { When } from '../../../domain/order/fulfilment';
import type { Lapse } from '../../../domain/order/order-choice';
import { Button } from '../../../ui/controls/button';
import { Row } from '../../../ui/display/layout';
import { Notice } from '../../../ui/feedback/notice';
import { useTimeText } from '../../blocks/order/use-time-text';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { chooseFulfilment, dismissLapse } from '../../state/fulfilment/choose-fulfilment';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import { openDialog } from '../../state/shell/dialog-store';

import closedText from '../../i18n/en/closed-at-time.json';
import scheduleText from '../../i18n/en/schedule.json';
import shellText from '../../i18n/en/shell.json';
import styles from './time.module.css';

const TEXT = { ...closedText, ...scheduleText, ...shellText };

/** Says what was taken from the customer's choice, with the way to put it right. It stays until they answer. */
export function LapseNotice({ lapse, onLeave }: { lapse: Lapse; onLeave: () => void }): ReactNode {
  const storefront = useStorefront();
  const t = useText(TEXT);
  const { whenText, clockText } = useTimeText();
  const { availability } = useMerchant();
  const choice = useStore(fulfilmentStore, (state) => state);
  const { orderType, lostAt = 0 } = choice;
  const nextSlot = orderType && !chosenTime(choice) && availability[orderType].nextSlot;

  function text(): string {
    if (lapse === 'unchecked') return t('notice.deliveryUnchecked');
    if (lapse === 'outOfRange') return t('notice.outOfRange');
    return t(`schedule.${lapse}`, { time: clockText(lostAt) });
  }

  const action = (label: string, act: () => void, variant?: 'secondary'): ReactNode => (
    <Button small variant={variant} onClick={() => (onLeave(), act())}>
      {label}
    </Button>
  );

  function nextStep(): ReactNode {
    if ((lapse === 'unchecked' || lapse === 'outOfRange') && isAvailable(availability.delivery)) {
      return action(t('schedule.deliverAgain'), () =>
        openDialog(storefront, { kind: 'orderDetails', orderType: 'delivery' }),
      );
    }
    if (!nextSlot || (lapse !== 'tooSoon' && lapse !== 'timePassed' && lapse !== 'timeGone')) return null;
    const when: When = { kind: 'scheduled', at: nextSlot };
    return action(t('closedAtTime.take', { time: whenText(orderType, when) }), () =>
      chooseFulfilment(storefront, orderType, when),
    );
  }

  const actions = (
    <Row wrap gap={8}>
      {nextStep()}
      {action(t('shell.ok'), () => dismissLapse(storefront), 'secondary')}
    </Row>
  );
  return (
    <Notice tone="warning" action={actions} className={styles.notice}>
      {text()}
    </Notice>
  );
}
