import { useId, type ReactNode, type SyntheticEvent } from 'react';
import { formatCents } from '../../../domain/pricing/money';
import { Button } from '../../../ui/controls/button';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import checkoutText from '../../i18n/en/checkout.json';
import { useText } from '../../i18n/use-text';
import styles from './checkout.module.css';

interface PayButtonProps {
  formId: string;
  dueCents: number;
  chargesCard: boolean;
  isBusy: boolean;
  /** Why it is disabled. It can still be pressed, which points out the fields that are missing. */
  reason: string | null;
  onPay: (event: SyntheticEvent) => void;
}

export function PayButton({ formId, dueCents, chargesCard, isBusy, reason, onPay }: PayButtonProps): ReactNode {
  const t = useText(checkoutText);
  const navigate = useNavigate();
  const reasonId = useId();
  return (
    <>
      <div className={styles.pay}>
        <Button
          type="submit"
          form={formId}
          fullWidth
          busy={isBusy}
          aria-disabled={isBusy || !!reason}
          aria-describedby={reasonId}
          onClick={onPay}
        >
          {t(chargesCard ? 'checkout.pay' : 'checkout.place', { amount: formatCents(dueCents) })}
        </Button>
        <p id={reasonId} aria-live="polite" className={styles.reason}>
          {reason}
        </p>
      </div>
      <p className={styles.terms}>
        {t('checkout.agree')}{' '}
        <Button variant="link" onClick={() => navigate('/userAgreement?from=/checkout')}>
          {t('checkout.agreement')}
        </Button>
      </p>
    </>
  );
}
