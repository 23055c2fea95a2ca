import { useState, type ReactNode } from 'react';
import { merchantNow } from '../../../domain/merchant';
import type { OrderType } from '../../../domain/order/order';
import { ORDER_TYPES } from '../../../domain/order/order-choice';
import type { Closure } from '../../../domain/time/closures';
import { dayNumber } from '../../../domain/time/time-zone';
import { Tabs } from '../../../ui/controls/tabs';
import { Muted, Stack } from '../../../ui/display/layout';
import { Dialog } from '../../../ui/feedback/dialog';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { fetchHours, type Shift } from '../../api/catalog/schedule';
import { QueryView } from '../../blocks/async/query-view';
import { useQuery } from '../../blocks/async/use-query';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import { useStore } from '../../state/context';
import { fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import type { DialogProps } from '../../state/shell/dialog-store';
import { useWeekText } from './use-week-text';
import scheduleText from '../../i18n/en/schedule.json';
import shellText from '../../i18n/en/shell.json';
import timeText from '../../i18n/en/time.json';
import styles from './time.module.css';

const TEXT = { ...scheduleText, ...shellText, ...timeText };

function Week({ days }: { days: Shift[][] }): ReactNode {
  const t = useText(TEXT);
  const { weekdayText, hourText } = useWeekText();
  const merchant = useMerchant();
  // Day 0 was a Thursday.
  const [today] = useState(() => (dayNumber(merchantNow(merchant), merchant.timeZone) + 3) % 7);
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

function Holidays({ closures }: { closures: Closure[] }): ReactNode {
  const t = useText(TEXT);
  const intl = useStorefrontIntl();
  const dateText = (day: number): string => intl.formatDate(day, { timeZone: 'UTC', month: 'long', day: 'numeric' });
  return (
    <>
      <h3>{t('schedule.holidays')}</h3>
      <dl className={styles.hours}>
        {closures.map(({ name, first, last }) => (
          <div key={first}>
            <dt>
              {first === last ? dateText(first) : t('schedule.range', { begin: dateText(first), end: dateText(last) })}
            </dt>
            <dd>{name}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function HoursDialog({ onClose }: DialogProps<'hours'>): ReactNode {
  const t = useText(TEXT);
  const { id, availability } = useMerchant();
  const offered = ORDER_TYPES.filter((each) => availability[each].isOffered);
  const [type, setType] = useState<OrderType>(
    useStore(fulfilmentStore, (state) => state.orderType) ?? offered[0] ?? 'pickup',
  );
  const query = useQuery(type, (client) => fetchHours(client, id, type));
  const holiday = availability[type].holidayName;
  const options = offered.map((value) => ({ value, label: t(`time.${value}`) }));

  return (
    <Dialog title={t('schedule.hours')} closeLabel={t('shell.close')} onClose={onClose}>
      <Tabs label={t('time.orderType')} options={options} value={type} onChange={setType}>
        <Stack gap={12}>
          {holiday && <p>{t('schedule.holiday', { holiday })}</p>}
          <QueryView query={query} skeleton={<Skeleton height={308} />}>
            {({ days, holidays }) => (
              <>
                <Week days={days} />
                {holidays.length > 0 && <Holidays closures={holidays} />}
              </>
            )}
          </QueryView>
          <Muted>{t('schedule.localTime')}</Muted>
        </Stack>
      </Tabs>
    </Dialog>
  );
}
