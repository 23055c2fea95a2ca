import { useState, type ReactNode } from 'react';
import { merchantNow } from '../../../domain/merchant';
import type { OrderType } from '../../../domain/order/order';
import { ORDER_TYPES } from '../../../domain/order/order-choice';
import { closuresOf, type Closure } from '../../../domain/time/closures';
import { DAY_MS, dayNumber } from '../../../domain/time/time-zone';
import { Tabs } from '../../../ui/controls/tabs';
import { Muted, Stack } from '../../../ui/display/layout';
import { Dialog } from '../../../ui/feedback/dialog';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { fetchHours, type OpeningHours, type Shift } from '../../api/catalog/schedule';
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

function useShiftText(): (shift: Shift) => string {
  const t = useText(TEXT);
  const { hourText } = useWeekText();
  return ({ begin, end }) =>
    begin === '00:00' && end === begin
      ? t('schedule.allDay')
      : t('schedule.range', { begin: hourText(begin), end: hourText(end) });
}

/** `today` counts from Monday, and is missing when today's hours are not the week's. */
function Week({ days, today }: { days: Shift[][]; today?: number }): ReactNode {
  const t = useText(TEXT);
  const { weekdayText } = useWeekText();
  const shiftText = useShiftText();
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

/** Runs of dates, each with its name or its hours. `today` is a midnight in UTC. */
function Dates({ title, runs, today }: { title: string; runs: Closure[]; today: number }): ReactNode {
  const t = useText(TEXT);
  const intl = useStorefrontIntl();
  const dateText = (day: number): string => intl.formatDate(day, { timeZone: 'UTC', month: 'long', day: 'numeric' });
  if (runs.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <dl className={styles.hours}>
        {runs.map(({ name, first, last }) => (
          <div key={first} aria-current={first <= today && today <= last ? 'date' : undefined}>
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

function Hours({ days, holidays, special }: OpeningHours): ReactNode {
  const t = useText(TEXT);
  const shiftText = useShiftText();
  const merchant = useMerchant();
  const [day] = useState(() => dayNumber(merchantNow(merchant), merchant.timeZone));
  const today = day * DAY_MS;
  const runs = closuresOf(
    special.map(({ date, shifts }) => ({ date, name: shifts.map(shiftText).join('\n') || t('time.closed') })),
  );
  const isUsual = ![...runs, ...holidays].some(({ first, last }) => first <= today && today <= last);
  // Day 0 was a Thursday.
  return (
    <>
      <Week days={days} today={isUsual ? (day + 3) % 7 : undefined} />
      <Dates title={t('schedule.specialHours')} runs={runs} today={today} />
      <Dates title={t('schedule.holidays')} runs={holidays} today={today} />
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
            {(hours) => <Hours {...hours} />}
          </QueryView>
          <Muted>{t('schedule.localTime')}</Muted>
        </Stack>
      </Tabs>
    </Dialog>
  );
}
