import type { ReactNode } from 'react';
import type { DishTerms } from '../../../domain/menu/menu';
import { spanText } from '../../../domain/time/notice';
import type { WeeklyHours } from '../../../domain/time/opening';
import { MINUTE_MS } from '../../../domain/time/time-zone';
import { useStorefrontIntl, useText } from '../../i18n/use-text';

import menuText from '../../i18n/en/menu.json';
import styles from './dish-card.module.css';

/** Hours in a few words. Neighbouring days with the same hours share them. */
export function useHoursText(): (weekly: WeeklyHours) => string {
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
      const span = `${dayText(first)}${length > 1 ? `–${dayText(first + length - 1)}` : ''}`;
      return hours === `${hourText(0)}–${hourText(0)}` ? span : `${span} ${hours}`;
    });
    return runs.join('; ');
  };
}

export function useServedText(): (weekly: WeeklyHours) => string {
  const t = useText(menuText);
  const hoursText = useHoursText();
  return (weekly) => t('menu.served', { hours: hoursText(weekly) });
}

function Terms({ dish: { servedHours, noticeMinutes, onlyFor } }: { dish: DishTerms }): ReactNode {
  const t = useText(menuText);
  const { locale } = useStorefrontIntl();
  const servedText = useServedText();
  const terms = [
    servedHours && servedText(servedHours),
    noticeMinutes && t('menu.notice', { span: spanText(noticeMinutes, locale) }),
    onlyFor && t(`menu.${onlyFor}Only`),
  ];
  return <span className={styles.served}>{terms.filter(Boolean).join(' · ')} </span>;
}

/** When and how a dish can be had, unless that is always. */
export function ServingTerms({ dish }: { dish: DishTerms }): ReactNode {
  return (dish.servedHours ?? dish.noticeMinutes ?? dish.onlyFor) && <Terms dish={dish} />;
}
