import { useEffect, type ReactNode } from 'react';
import { formatPhone } from '../../../domain/customer/phone-text';
import { allowsAsap, ASAP } from '../../../domain/order/order-choice';
import { Button } from '../../../ui/controls/button';
import { Card, Muted } from '../../../ui/display/layout';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { changeFulfilment } from '../../state/fulfilment/fulfilment';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import { FulfilmentBar } from './fulfilment-bar';
import sectionText from '../../i18n/en/fulfilment-section.json';
import styles from './fulfilment-section.module.css';

/** Checkout's first section. ASAP is preselected, but never in place of a time that has just lapsed. */
export function FulfilmentSection(): ReactNode {
  const storefront = useStorefront();
  const t = useText(sectionText);
  const { availability, address, courier } = useMerchant();
  const choice = useStore(fulfilmentStore, (state) => state);
  const { orderType, lapse, destination, earlier } = choice;
  const needsAsap = !chosenTime(choice) && !lapse && orderType && allowsAsap(availability[orderType]);

  useEffect(() => {
    if (needsAsap) fulfilmentStore(storefront).setState({ [orderType]: ASAP });
  }, [storefront, needsAsap, orderType]);

  const recipient = courier === 'own' && destination?.recipient;
  const door = [
    destination?.floor && t('fulfilment.floor', { text: destination.floor }),
    destination?.accessCode && t('fulfilment.code', { text: destination.accessCode }),
    recipient && t('fulfilment.recipient', { text: `${recipient.name} ${formatPhone(recipient.phone)}`.trim() }),
  ].filter(Boolean);

  return (
    <Card as="section" gap={12} className={styles.section}>
      <h3>{t('fulfilment.title')}</h3>
      <FulfilmentBar />
      {orderType === 'pickup' && address && <Muted>{t('fulfilment.pickupAt', { address })}</Muted>}
      {orderType === 'delivery' && door.length > 0 && <Muted>{door.join(' · ')}</Muted>}
      {orderType === 'delivery' && !destination && earlier && (
        <Button variant="secondary" onClick={() => changeFulfilment(storefront, () => ({ destination: earlier }))}>
          {t('fulfilment.again', { address: earlier.address })}
        </Button>
      )}
    </Card>
  );
}
