import { useEffect, useState, type ReactNode } from 'react';
import type { Dish } from '../../../domain/menu/menu';
import type { When } from '../../../domain/order/fulfilment';
import type { OrderType } from '../../../domain/order/order';
import { allowsAsap, ASAP } from '../../../domain/order/order-choice';
import { Button } from '../../../ui/controls/button';
import { Stack } from '../../../ui/display/layout';
import { Dialog } from '../../../ui/feedback/dialog';
import { QueryView } from '../../blocks/async/query-view';
import { useWhyText } from '../../blocks/async/use-why-text';
import { useText } from '../../i18n/use-text';
import { useLongestNotice } from '../../state/cart/longest-notice';
import { useStore, useStorefront } from '../../state/context';
import { chooseFulfilment } from '../../state/fulfilment/choose-fulfilment';
import { fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import { openDialog, type DialogProps } from '../../state/shell/dialog-store';
import { DatedSlotFields } from './dated-slot-fields';
import { SlotFields, SlotFieldsSkeleton } from './slot-fields';
import { useSlots } from './use-slots';
import scheduleText from '../../i18n/en/schedule.json';
import shellText from '../../i18n/en/shell.json';
import timeText from '../../i18n/en/time.json';

const TEXT = { ...scheduleText, ...shellText, ...timeText };

interface TimePickerProps {
  orderType: OrderType;
  current: When | null;
  /** A dish that is about to join the cart. */
  dish?: Dish;
  onPick: (when: When) => void;
  onClose: () => void;
}

export function TimePicker({ orderType, current, dish, onPick, onClose }: TimePickerProps): ReactNode {
  const storefront = useStorefront();
  const t = useText(TEXT);
  const merchant = useMerchant();
  const [wanted, setWanted] = useState(current?.kind === 'scheduled' ? current.at : null);
  const [hasTried, setHasTried] = useState(false);
  const whyText = useWhyText();
  const { name = '', secondName: nameSecond = '', noticeMinutes } = useLongestNotice(dish) ?? {};
  const days = useSlots(orderType, wanted, noticeMinutes, dish);
  const query = days.first;
  const slot = days.shown.data?.find((each) => each === wanted) ?? null;
  const hasAsap = !noticeMinutes && allowsAsap(merchant.availability[orderType]);
  const hasNoSlots = query.data?.length === 0;
  const isClosed = hasNoSlots && !hasAsap && !noticeMinutes;

  useEffect(() => {
    if (!isClosed) return;
    onClose();
    openDialog(storefront, { kind: 'closedAtTime' });
  }, [isClosed, onClose, storefront]);

  function pick(when: When): void {
    onPick(when);
    onClose();
  }

  const footer = (
    <>
      {hasAsap && (
        <Button variant="secondary" onClick={() => pick(ASAP)}>
          {t(`schedule.${orderType}Now`)}
        </Button>
      )}
      <Button
        disabled={!query.data || hasNoSlots}
        onClick={() => (slot === null ? setHasTried(true) : pick({ kind: 'scheduled', at: slot }))}
      >
        {t('schedule.schedule')}
      </Button>
    </>
  );
  const error = hasTried && slot === null && t('schedule.noTime');
  return (
    <Dialog title={t('time.pick')} closeLabel={t('shell.close')} footer={footer} onClose={onClose}>
      <Stack gap={12}>
        {noticeMinutes && <p>{whyText({ reason: 'needsNotice', values: { name, nameSecond, noticeMinutes } })}</p>}
        <QueryView query={query} skeleton={<SlotFieldsSkeleton />}>
          {(slots) =>
            hasNoSlots ? (
              <p>{t(days.isDated || noticeMinutes ? 'schedule.noDates' : 'schedule.noSlots')}</p>
            ) : days.isDated ? (
              <DatedSlotFields days={days} value={slot} error={error} onChange={setWanted} />
            ) : (
              <SlotFields slots={slots} value={slot} error={error} onChange={setWanted} />
            )
          }
        </QueryView>
      </Stack>
    </Dialog>
  );
}

/** The picker on its own, where a pick takes effect at once. */
export function PickTimeDialog({ orderType, dish, onClose }: DialogProps<'pickTime'>): ReactNode {
  const storefront = useStorefront();
  const current = useStore(fulfilmentStore, (state) => state[orderType]);
  const choose = (when: When): void => chooseFulfilment(storefront, orderType, when);
  return <TimePicker orderType={orderType} current={current} dish={dish} onPick={choose} onClose={onClose} />;
}
