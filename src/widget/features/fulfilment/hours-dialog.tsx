import { useState, type ReactNode } from 'react';
import type { OrderType } from '../../../domain/order/order';
import { ORDER_TYPES } from '../../../domain/order/order-choice';
import { dayNumber } from '../../../domain/time/time-zone';
import { Dialog } from '../../../ui/feedback/dialog';
import { Muted, Stack } from '../../../ui/display/layout';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { Tabs } from '../../../ui/controls/tabs';
import { fetchHours, type Shift } from '../../api/catalog/schedule';
import { QueryView } from '../../blocks/async/query-view';
import { useQuery } from '../../blocks/async/use-query';
import scheduleText from '../../i18n/en/schedule.json';
import shellText from '../../i18n/en/shell.json';
import timeText from '../../i18n/en/time.json';
import { useText } from '../../i18n/use-text';
import { useStore } from '../../state/context';
import type { DialogProps } from '../../state/shell/dialog-store';
import { fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import styles from './time.module.css';
import { useWeekText } from './use-week-text';

const TEXT = { ...scheduleText, ...shellText, ...timeText };

function Week({ days }: { days: Shift[][] }): ReactNode {
  const t = useText(TEXT);
  const { weekdayText, hourText } = useWeekText();
  const { timeZone } = useMerchant();
  // Day 0 was a Thursday.
  const [today] = useState(() => (dayNumber(Date.now(), timeZone) + 3) % 7);
  const shiftText = ({ begin, end }: Shift): string =>
    begin === '00:00' && end === begin
      ? t('schedule.allDay')
      : t('schedule.range', { begin: hourText(begin), end: hourText(end) });

  return (
    <dl className={styles.hours}>
      {days.map((shifts, index) => (
        <div key={index} aria-current={index === today ? 'date' : undefined}>
          <dt>{weekdayText(index + 1)}</dt>
          <dd>
            {shifts.map((shift, position) => (
              <p key={position}>{shiftText(shift)}</p>
            ))}
            {shifts.length === 0 && t('time.closed')}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function HoursDialog({ onClose }: DialogProps<'hours'>): ReactNode {
  const t = useText(TEXT);
  const { id, availability } = useMerchant();
  const [type, setType] = useState<OrderType>(useStore(fulfilmentStore, (state) => state.orderType) ?? 'pickup');
  const query = useQuery(type, (client) => fetchHours(client, id, type));
  const holiday = availability[type].holidayName;
  const options = ORDER_TYPES.map((value) => ({ value, label: t(`time.${value}`) }));

  return (
    <Dialog title={t('schedule.hours')} closeLabel={t('shell.close')} onClose={onClose}>
      <Tabs label={t('time.orderType')} options={options} value={type} onChange={setType}>
        <Stack gap={12}>
          {holiday && <p>{t('schedule.holiday', { holiday })}</p>}
          <QueryView query={query} skeleton={<Skeleton height={308} />}>
            {(days) => <Week days={days} />}
          </QueryView>
          <Muted>{t('schedule.localTime')}</Muted>
        </Stack>
      </Tabs>
    </Dialog>
  );
}
