import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/feedback/dialog';
import closedText from '../../i18n/en/closed-at-time.json';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import type { DialogProps } from '../../state/shell/dialog-store';
import { useMerchant } from '../../state/menu/merchant-store';
import { PhoneLink } from '../../blocks/order/phone-link';

export function ClosedAtTimeDialog({ onClose }: DialogProps<'closedAtTime'>): ReactNode {
  const t = useText(closedText);
  const shell = useText(shellText);
  const { phone, isPaused } = useMerchant();
  const ok = <Button onClick={onClose}>{shell('shell.ok')}</Button>;
  return (
    <Dialog
      size="small"
      title={t(isPaused ? 'closedAtTime.pausedTitle' : 'closedAtTime.title')}
      closeLabel={shell('shell.close')}
      footer={ok}
      onClose={onClose}
    >
      <p>{t(isPaused ? 'closedAtTime.paused' : 'closedAtTime.text')}</p>
      <PhoneLink phone={phone} />
    </Dialog>
  );
}
