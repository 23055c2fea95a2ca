import type { ReactNode } from 'react';
import { MINUTE_MS } from '../../../domain/time/time-zone';
import type { WeeklyHours } from '../../../domain/time/opening';
import { useStorefrontIntl, useText } from '../../i18n/use-text';

import menuText from '../../i18n/en/menu.json';
import styles from './dish-card.module.css';

/** A dish's hours in a few words. Neighbouring days with the same hours share them. */
export function useServedText(): (weekly: WeeklyHours) => string {
  const t = useText(menuText);
  const intl = useStorefrontIntl();
  // 2024 began on a Monday.
  const dayText = (index: number): string =>
    intl.formatDate(Date.UTC(2024, 0, index + 1), { timeZone: 'UTC', weekday: 'short' });
  const hourText = (minute: number): string => intl.formatTime(minute * MINUTE_MS, { timeZone: 'UTC' });

  return (weekly) => {
    const days = weekly.map((ranges) =>
      ranges.map((each) => `${hourText(each.beginMinute)}–${hourText(each.endMinute)}`).join(', '),
    );
    const runs = days.flatMap((hours, first) => {
      if (!hours || hours === days[first - 1]) return [];
      const length = [...days.slice(first), null].findIndex((each) => each !== hours);
      if (length === 7) return hours;
      return `${dayText(first)}${length > 1 ? `–${dayText(first + length - 1)}` : ''} ${hours}`;
    });
    return t('menu.served', { hours: runs.join('; ') });
  };
}

export function ServedHours({ weekly }: { weekly: WeeklyHours }): ReactNode {
  return <span className={styles.served}>{useServedText()(weekly)} </span>;
}
