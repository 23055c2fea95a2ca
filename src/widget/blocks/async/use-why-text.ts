import { useCallback } from 'react';
import { formatCents } from '../../../domain/pricing/money';
import { spanText } from '../../../domain/time/notice';
import type { CustomerReason, Why } from '../../../domain/why';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { merchantStore } from '../../state/menu/merchant-store';
import { nameIn } from '../../../domain/menu/names';

import reasonsText from '../../i18n/en/reasons.json';

/** Fails to compile when the service gains a reason that has no text. */
const TEXT: Record<`reason.${CustomerReason}`, string> = reasonsText;

/** Words for a refusal: ours for a reason that we know, else the service's own, which may be none. */
export function useWhyText(): (why: Why | undefined) => string {
  const storefront = useStorefront();
  const intl = useStorefrontIntl();
  const t = useText(TEXT);
  return useCallback(
    ({ reason, values = {}, message = '' } = {}) => {
      const id = `reason.${reason}` as keyof typeof TEXT;
      const { merchant } = merchantStore(storefront).getState();
      if (!merchant || !(id in TEXT)) return message;
      const { timeZone } = merchant;
      const worded = Object.entries(values).map(([name, value]): [string, string | number] => {
        if (typeof value !== 'number')
          return [name, nameIn({ name: value, secondName: values[`${name}Second`]?.toString() }, intl.locale)];
        if (name.endsWith('Cents')) return [name, formatCents(value)];
        if (name.endsWith('Minutes')) return [name, spanText(value, intl.locale)];
        if (name.endsWith('At')) return [name, intl.formatTime(value, { timeZone })];
        return [name, name.endsWith('On') ? intl.formatDate(value, { timeZone, dateStyle: 'long' }) : value];
      });
      return t(id, Object.fromEntries(worded));
    },
    [storefront, intl, t],
  );
}
