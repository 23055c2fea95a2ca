import { useState, type ReactNode } from 'react';
import { DAY_MS } from '../../../domain/time/time-zone';
import { Select, TextField } from '../../../ui/controls/field';
import { Columns, Muted, Stack } from '../../../ui/display/layout';
import { QueryView } from '../../blocks/async/query-view';
import { useTimeText } from '../../blocks/order/use-time-text';
import { useText } from '../../i18n/use-text';
import { TimeSelect, type SlotFieldsProps } from './slot-fields';
import type { Slots } from './use-slots';
import scheduleText from '../../i18n/en/schedule.json';

const LISTED_DAYS = 7;
const ANOTHER = 'another';

const isoDate = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The coming week is one tap away in the day select. Any later day is picked from the browser's calendar. */
export function DatedSlotFields({ days, ...time }: Omit<SlotFieldsProps, 'slots'> & { days: Slots }): ReactNode {
  const t = useText(scheduleText);
  const { dayText } = useTimeText();
  const { firstDay, lastDay, day, shown } = days;
  const count = Math.min(LISTED_DAYS, lastDay - firstDay + 1);
  const listed = Array.from({ length: count }, (_, index) => firstDay + index);
  // Null until the calendar is asked for. It keeps a date that is only half typed.
  const [typed, setTyped] = useState<string | null>(null);
  const date = typed ?? (listed.includes(day) ? null : isoDate(day));
  const isInRange = day >= firstDay && day <= lastDay;
  const range = t('schedule.dateRange', { first: dayText(firstDay), last: dayText(lastDay) });

  function choose(next: number, text: string | null): void {
    setTyped(text);
    days.setDay(next);
    time.onChange(null);
  }

  function select(value: string): void {
    if (value === ANOTHER) setTyped(isoDate(day));
    else choose(Number(value), null);
  }

  return (
    <Stack gap={12}>
      <Columns>
        <Select
          label={t('schedule.day')}
          value={date === null ? day : ANOTHER}
          onChange={(event) => select(event.target.value)}
        >
          {listed.map((each) => (
            <option key={each} value={each}>
              {dayText(each)}
            </option>
          ))}
          {(date !== null || !listed.includes(lastDay)) && <option value={ANOTHER}>{t('schedule.anotherDate')}</option>}
        </Select>
        {date === null ? (
          <TimeSelect {...time} slots={shown.data ?? []} />
        ) : (
          <TextField
            type="date"
            label={t('schedule.date')}
            min={isoDate(firstDay)}
            max={isoDate(lastDay)}
            value={date}
            hint={isInRange && dayText(day)}
            error={!isInRange && range}
            onChange={({ target: { value } }) => choose(Date.parse(value) / DAY_MS, value)}
          />
        )}
      </Columns>
      {date !== null && <TimeSelect {...time} slots={shown.data ?? []} />}
      {isInRange && (
        <QueryView query={shown} skeleton={false}>
          {(slots) => slots.length === 0 && <p role="status">{t('schedule.noSlotsThatDay')}</p>}
        </QueryView>
      )}
      <Muted>{t('schedule.localTime')}</Muted>
    </Stack>
  );
}
