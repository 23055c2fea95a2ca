import { Timer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Countdown } from '../../../ui/display/countdown';
import { Notice } from '../../../ui/feedback/notice';
import { useText } from '../../i18n/use-text';
import { attemptStore } from '../../state/checkout/attempt-store';
import { useStore } from '../../state/context';
import outcomeText from '../../i18n/en/outcome.json';

function Waiting({ expiresAt }: { expiresAt: number }): ReactNode {
  const t = useText(outcomeText);
  const [leftMs, setLeftMs] = useState(() => expiresAt - Date.now());
  // The order stays on record, as it may have been paid elsewhere in time.
  if (leftMs <= 0) return null;
  const countdown = (
    <b aria-live="off">
      <Countdown ms={leftMs} onEnd={() => setLeftMs(0)} />
    </b>
  );
  return (
    <Notice icon={<Timer />} action={countdown}>
      {t('outcome.unpaid')}
    </Notice>
  );
}

/** The time left on the order that a declined card left behind. Afterwards, Pay simply makes a new one. */
export function UnpaidNotice(): ReactNode {
  const expiresAt = useStore(attemptStore, ({ unpaid, sent }) => (sent ? undefined : unpaid?.expiresAt));
  return expiresAt !== undefined && <Waiting key={expiresAt} expiresAt={expiresAt} />;
}
