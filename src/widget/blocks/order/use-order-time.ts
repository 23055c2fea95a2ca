import { useStorefrontIntl } from '../../i18n/use-text';
import { useMerchant } from '../../state/menu/merchant-store';

/** Words for an instant on the restaurant's clock: the time, with the day unless it is that of `beside`, or today. */
export function useOrderTime(): (instant: number, beside?: number) => string {
  const intl = useStorefrontIntl();
  const { timeZone } = useMerchant();
  const dayOf = (instant: number): string => intl.formatDate(instant, { timeZone });
  return (instant, beside = Date.now()) => {
    const day = dayOf(instant) !== dayOf(beside) && ({ weekday: 'short', month: 'short', day: 'numeric' } as const);
    return intl.formatDate(instant, { timeZone, hour: 'numeric', minute: '2-digit', ...day });
  };
}
