import { useState, type ReactNode } from 'react';
import { merchantNow } from '../../../domain/merchant';
import { Countdown } from '../../../ui/display/countdown';
import type { OrderRecord } from '../../api/ordering/order-info';
import { useText } from '../../i18n/use-text';
import { useMerchant } from '../../state/menu/merchant-store';

import historyText from '../../i18n/en/history.json';

interface Deadline {
  isOver: boolean;
  /** The countdown, while it runs. */
  timeLeft: ReactNode;
}

/** An unpaid order's time to pay, by the restaurant's clock. `onEnd` is for reading the order again. */
export function useTimeToPay({ status, expiresAt }: OrderRecord, onEnd: () => void): Deadline {
  const t = useText(historyText);
  const merchant = useMerchant();
  const [leftMs] = useState(() => (expiresAt ? expiresAt - merchantNow(merchant) : null));
  const [hasEnded, setEnded] = useState(false);
  if (status !== 'unpaid' || leftMs === null) return { isOver: false, timeLeft: null };
  // Where the service does not tell its clock, this device's may be wrong, and only the service can refuse.
  const isOver = hasEnded && merchant.clockOffsetMs !== undefined;
  const timeLeft = !isOver && (
    <p style={{ color: 'var(--os-warning)', fontWeight: 600 }}>
      {t('orders.timeToPay')} <Countdown ms={leftMs} onEnd={() => (setEnded(true), onEnd())} />
    </p>
  );
  return { isOver, timeLeft };
}
