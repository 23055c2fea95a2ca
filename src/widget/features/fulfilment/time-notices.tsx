import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { OrderType } from '../../../domain/order/order';
import { availableTypes } from '../../../domain/order/order-choice';
import { Button } from '../../../ui/controls/button';
import { classNames } from '../../../ui/class-names';
import { IconButton } from '../../../ui/controls/icon-button';
import { Card, Row } from '../../../ui/display/layout';
import { Notice } from '../../../ui/feedback/notice';
import closedText from '../../i18n/en/closed-at-time.json';
import scheduleText from '../../i18n/en/schedule.json';
import shellText from '../../i18n/en/shell.json';
import timeText from '../../i18n/en/time.json';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { defineStore } from '../../state/define-store';
import { openDialog } from '../../state/shell/dialog-store';
import { dismissLapse } from '../../state/fulfilment/choose-fulfilment';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import styles from './time.module.css';
import { useWeekText } from './use-week-text';

const TEXT = { ...closedText, ...scheduleText, ...shellText, ...timeText };

/** The closure that the customer has dismissed. A later one is told anew. */
const dismissedStore = defineStore({ closure: '' });

interface ClosedNoticeProps {
  onChoose: (type: OrderType) => void;
  onDismiss: () => void;
}

function ClosedNotice({ onChoose, onDismiss }: ClosedNoticeProps): ReactNode {
  const t = useText(TEXT);
  const { weekdayText, hourText } = useWeekText();
  const { availability, nextOpening: next, isPaused } = useMerchant();
  const titleId = useId();
  const types = availableTypes(availability);
  const holiday = availability.pickup.holidayName || availability.delivery.holidayName;
  const opening = next && { weekday: weekdayText(next.weekday), time: hourText(next.time) };

  return (
    <Card as="section" aria-labelledby={titleId} gap={8} className={classNames(styles.notice, styles.closed)}>
      <h3 id={titleId}>{opening ? t('schedule.opensAt', opening) : t('schedule.closedNow')}</h3>
      {holiday && <p>{t('schedule.holiday', { holiday })}</p>}
      <p role="status">
        {t(types.length > 0 ? 'schedule.orderAhead' : isPaused ? 'closedAtTime.paused' : 'closedAtTime.text')}
      </p>
      <Row wrap gap={8}>
        {types.map((orderType) => (
          <Button key={orderType} onClick={() => onChoose(orderType)}>
            {t(`time.${orderType}`)}
          </Button>
        ))}
        {types.length === 0 && <Button onClick={onDismiss}>{t('shell.ok')}</Button>}
      </Row>
      <IconButton label={t('shell.close')} className={styles.dismiss} onClick={onDismiss}>
        <X />
      </IconButton>
    </Card>
  );
}

interface TimeNoticesProps {
  isClosed: boolean;
  /** Takes the focus from a button that is about to disappear. */
  onLeave: () => void;
}

/** These come unasked, so they sit in the page and take no focus. */
export function TimeNotices({ isClosed, onLeave }: TimeNoticesProps): ReactNode {
  const storefront = useStorefront();
  const t = useText(TEXT);
  const { availability, nextOpening } = useMerchant();
  const choice = useStore(fulfilmentStore, (state) => state);
  const closure = JSON.stringify([nextOpening, availableTypes(availability)]);
  const isDismissed = useStore(dismissedStore, (state) => state.closure === closure);
  const showsClosed = isClosed && !isDismissed && !chosenTime(choice);
  // The closed notice already says why ASAP, or every type, has gone.
  const lapse = showsClosed && (choice.lapse === 'timeGone' || !choice.orderType) ? null : choice.lapse;

  function choose(orderType: OrderType): void {
    onLeave();
    openDialog(storefront, { kind: orderType === 'pickup' ? 'pickTime' : 'orderDetails', orderType });
  }

  function acknowledge(): void {
    onLeave();
    dismissLapse(storefront);
  }

  function dismissClosed(): void {
    dismissedStore(storefront).setState({ closure });
    acknowledge();
  }

  const ok = (
    <Button small variant="secondary" onClick={acknowledge}>
      {t('shell.ok')}
    </Button>
  );
  return (
    <>
      {lapse && (
        <Notice tone="warning" action={ok} className={styles.notice}>
          {t(`schedule.${lapse}`)}
        </Notice>
      )}
      {showsClosed && <ClosedNotice onChoose={choose} onDismiss={dismissClosed} />}
    </>
  );
}
