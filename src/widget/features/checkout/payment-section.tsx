import { Banknote, CreditCard, Store } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import { formatCents } from '../../../domain/pricing/money';
import { Card } from '../../../ui/display/layout';
import { Notice } from '../../../ui/feedback/notice';
import { RadioCards } from '../../../ui/controls/radio-cards';
import { PhoneLink } from '../../blocks/order/phone-link';
import checkoutText from '../../i18n/en/checkout.json';
import receiptText from '../../i18n/en/receipt.json';
import { useText } from '../../i18n/use-text';
import { useMerchant } from '../../state/menu/merchant-store';
import styles from './checkout.module.css';
import type { PaymentChoice } from './use-payment-choice';

interface PaymentSectionProps {
  formId: string;
  choice: PaymentChoice;
  cardEntry: ReactNode;
  onPay: (event: SyntheticEvent) => void;
}

export function PaymentSection({ formId, choice, cardEntry, onPay }: PaymentSectionProps): ReactNode {
  const t = useText(checkoutText);
  const receipt = useText(receiptText);
  const { limits, phone } = useMerchant();
  const ceiling = limits.inStoreMaxTotalCents;
  const inStoreHint = ceiling ? t('checkout.inStoreUpTo', { amount: formatCents(ceiling) }) : t('checkout.inStoreHint');
  const cards = {
    card: { icon: <CreditCard size={20} />, content: cardEntry },
    inStore: { icon: <Store size={20} />, hint: inStoreHint },
    cash: { icon: <Banknote size={20} />, hint: t('checkout.cashHint') },
  };
  const options = choice.offered.map((value) => ({ value, label: receipt(`method.${value}`), ...cards[value] }));
  return (
    <Card as="form" id={formId} noValidate className={styles.payment} onSubmit={onPay}>
      <h3>{t('checkout.paymentType')}</h3>
      {choice.isCovered ? (
        <Notice tone="success">{t('checkout.covered')}</Notice>
      ) : choice.method ? (
        <RadioCards
          label={t('checkout.paymentType')}
          options={options}
          value={choice.method}
          onChange={choice.choose}
        />
      ) : (
        <Notice tone="warning" action={<PhoneLink phone={phone} />}>
          {t('checkout.noMethod')}
        </Notice>
      )}
    </Card>
  );
}
