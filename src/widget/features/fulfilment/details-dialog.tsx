import { Clock, MapPin } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { merchantNow } from '../../../domain/merchant';
import { allowsAsap, ASAP, canServe } from '../../../domain/order/order-choice';
import { givesNotice } from '../../../domain/time/notice';
import { Button } from '../../../ui/controls/button';
import { Stack } from '../../../ui/display/layout';
import { List, ListRow } from '../../../ui/display/list';
import { Dialog } from '../../../ui/feedback/dialog';
import { Notice } from '../../../ui/feedback/notice';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { onDemand } from '../../blocks/async/on-demand';
import { useUnfinished } from '../../blocks/forms/use-unfinished';
import { useTimeText } from '../../blocks/order/use-time-text';
import { useText } from '../../i18n/use-text';
import { useLongestNotice } from '../../state/cart/longest-notice';
import { useStorefront } from '../../state/context';
import { chooseFulfilment } from '../../state/fulfilment/choose-fulfilment';
import { fulfilmentStore, storedWhen } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import { unconfirmedTimeStore } from '../../state/session/just-saved-store';
import type { DialogProps } from '../../state/shell/dialog-store';
import { TimePicker } from './pick-time-dialog';
import scheduleText from '../../i18n/en/schedule.json';
import shellText from '../../i18n/en/shell.json';

const TEXT = { ...scheduleText, ...shellText };
const DeliveryForm = onDemand(async () => (await import('./delivery-form')).DeliveryForm, <Skeleton height={180} />);

/** The type and time take effect only on Done, so closing it leaves the order as it was. */
export function DetailsDialog({ orderType, startAt, onClose }: DialogProps<'orderDetails'>): ReactNode {
  const storefront = useStorefront();
  const t = useText(TEXT);
  const { whenText } = useTimeText();
  const merchant = useMerchant();
  const { availability, address } = merchant;
  const terms = availability[orderType];
  const formId = useId();
  const scheduleButton = useRef<HTMLButtonElement>(null);
  const [wanted, setWanted] = useUnfinished(
    'orderDetails',
    'time',
    storedWhen,
    () => startAt ?? fulfilmentStore(storefront).getState()[orderType] ?? (allowsAsap(terms) ? ASAP : null),
  );
  const [isPicking, setIsPicking] = useState(false);
  const [hasTried, setHasTried] = useState(false);
  const noticeMinutes = useLongestNotice()?.noticeMinutes;
  const at = wanted?.kind === 'scheduled' ? wanted.at : null;
  const isTooSoon = terms.canSchedule && !givesNotice(noticeMinutes, at, merchantNow(merchant));
  const when = canServe(wanted, terms) && !isTooSoon ? wanted : null;
  useEffect(() => unconfirmedTimeStore(storefront).setState({ when: wanted }), [storefront, wanted]);

  function finish(): void {
    if (!when) {
      // On a phone the message may lie above what is in view.
      scheduleButton.current?.focus();
      return setHasTried(true);
    }
    chooseFulfilment(storefront, orderType, when);
    onClose();
  }

  const done = (
    <Button {...(orderType === 'delivery' && when ? { type: 'submit', form: formId } : { onClick: finish })}>
      {t('schedule.done')}
    </Button>
  );
  const schedule = terms.canSchedule && (
    <Button ref={scheduleButton} small variant="secondary" aria-haspopup="dialog" onClick={() => setIsPicking(true)}>
      {t('schedule.schedule')}
    </Button>
  );
  return (
    <>
      <Dialog title={t(`schedule.${orderType}Details`)} closeLabel={t('shell.close')} footer={done} onClose={onClose}>
        <Stack>
          <List>
            <ListRow
              leading={<Clock />}
              title={whenText(orderType, when)}
              detail={t(`schedule.${orderType}Time`)}
              actions={schedule}
            />
            {orderType === 'pickup' && address && (
              <ListRow leading={<MapPin />} title={address} detail={t('schedule.pickupPlace')} />
            )}
          </List>
          {hasTried && !when && <Notice tone="error">{t('schedule.noTime')}</Notice>}
          {orderType === 'delivery' && <DeliveryForm id={formId} when={when} onDone={finish} />}
        </Stack>
      </Dialog>
      {isPicking && (
        <TimePicker orderType={orderType} current={when} onPick={setWanted} onClose={() => setIsPicking(false)} />
      )}
    </>
  );
}
