import { useState, type ReactNode } from 'react';
import { dayNumber } from '../../../domain/time/time-zone';
import { Select } from '../../../ui/controls/field';
import { Columns, Muted, Stack } from '../../../ui/display/layout';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { useTimeText } from '../../blocks/order/use-time-text';
import { useText } from '../../i18n/use-text';
import { useMerchant } from '../../state/menu/merchant-store';
import scheduleText from '../../i18n/en/schedule.json';

export interface SlotFieldsProps {
  /** Epoch ms, in order. */
  slots: number[];
  value: number | null;
  error: ReactNode;
  onChange: (slot: number | null) => void;
}

export function TimeSelect({ slots, value, error, onChange }: SlotFieldsProps): ReactNode {
  const t = useText(scheduleText);
  const { clockText } = useTimeText();
  return (
    <Select
      label={t('schedule.time')}
      value={value ?? ''}
      error={error}
      onChange={(event) => onChange(Number(event.target.value))}
    >
      <option value="" disabled>
        {t('schedule.select')}
      </option>
      {slots.map((slot) => (
        <option key={slot} value={slot}>
          {clockText(slot)}
        </option>
      ))}
    </Select>
  );
}

/** The day and time selects. A day with no slots is not listed. */
export function SlotFields({ slots, value, error, onChange }: SlotFieldsProps): ReactNode {
  const t = useText(scheduleText);
  const { dayText } = useTimeText();
  const { timeZone } = useMerchant();
  const [wantedDay, setWantedDay] = useState<number>();
  const dayOf = (slot: number): number => dayNumber(slot, timeZone);
  const days = [...new Set(slots.map(dayOf))];
  const day = value === null ? (days.find((each) => each === wantedDay) ?? days[0]) : dayOf(value);

  function changeDay(text: string): void {
    setWantedDay(Number(text));
    onChange(null);
  }

  return (
    <Stack gap={12}>
      <Columns>
        <Select label={t('schedule.day')} value={day} onChange={(event) => changeDay(event.target.value)}>
          {days.map((each) => (
            <option key={each} value={each}>
              {dayText(each)}
            </option>
          ))}
        </Select>
        <TimeSelect
          slots={slots.filter((slot) => dayOf(slot) === day)}
          value={value}
          error={error}
          onChange={onChange}
        />
      </Columns>
      <Muted>{t('schedule.localTime')}</Muted>
    </Stack>
  );
}

export function SlotFieldsSkeleton(): ReactNode {
  const field = (
    <Stack gap={8}>
      <Skeleton width={48} height={18} />
      <Skeleton height={48} />
    </Stack>
  );
  return (
    <Stack gap={12}>
      <Columns>
        {field}
        {field}
      </Columns>
      <Skeleton width="60%" height={20} />
    </Stack>
  );
}
