import { useEffect, useState, type ReactNode } from 'react';
import { merchantNow } from '../../../domain/merchant';
import type { When } from '../../../domain/order/fulfilment';
import type { OrderType } from '../../../domain/order/order';
import { allowsAsap, ASAP } from '../../../domain/order/order-choice';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/feedback/dialog';
import { fetchSlots } from '../../api/catalog/schedule';
import { QueryView } from '../../blocks/async/query-view';
import { useQuery } from '../../blocks/async/use-query';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { chooseFulfilment } from '../../state/fulfilment/choose-fulfilment';
import { fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import { openDialog, type DialogProps } from '../../state/shell/dialog-store';
import { SlotFields, SlotFieldsSkeleton } from './slot-fields';
import scheduleText from '../../i18n/en/schedule.json';
import shellText from '../../i18n/en/shell.json';
import timeText from '../../i18n/en/time.json';

const TEXT = { ...scheduleText, ...shellText, ...timeText };
const SLOT_REFRESH_MS = 60_000;

interface TimePickerProps {
  orderType: OrderType;
  current: When | null;
  onPick: (when: When) => void;
  onClose: () => void;
}

export function TimePicker({ orderType, current, onPick, onClose }: TimePickerProps): ReactNode {
  const storefront = useStorefront();
  const t = useText(TEXT);
  const merchant = useMerchant();
  const query = useQuery(
    orderType,
    (client) => fetchSlots(client, merchant, orderType, merchantNow(merchant)),
    () => SLOT_REFRESH_MS,
  );
  const [wanted, setWanted] = useState(current?.kind === 'scheduled' ? current.at : null);
  const [hasTried, setHasTried] = useState(false);
  const slot = query.data?.find((each) => each === wanted) ?? null;
  const hasAsap = allowsAsap(merchant.availability[orderType]);
  const hasNoSlots = query.data?.length === 0;

  useEffect(() => {
    if (!hasNoSlots || hasAsap) return;
    onClose();
    openDialog(storefront, { kind: 'closedAtTime' });
  }, [hasNoSlots, hasAsap, onClose, storefront]);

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
      <QueryView query={query} skeleton={<SlotFieldsSkeleton />}>
        {(slots) =>
          hasNoSlots ? (
            <p>{t('schedule.noSlots')}</p>
          ) : (
            <SlotFields slots={slots} value={slot} error={error} onChange={setWanted} />
          )
        }
      </QueryView>
    </Dialog>
  );
}

/** The picker on its own, where a pick takes effect at once. */
export function PickTimeDialog({ orderType, onClose }: DialogProps<'pickTime'>): ReactNode {
  const storefront = useStorefront();
  const current = useStore(fulfilmentStore, (state) => state[orderType]);
  const choose = (when: When): void => chooseFulfilment(storefront, orderType, when);
  return <TimePicker orderType={orderType} current={current} onPick={choose} onClose={onClose} />;
}
