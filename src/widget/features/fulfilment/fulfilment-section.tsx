import { useEffect, type ReactNode } from 'react';
import { allowsAsap, ASAP } from '../../../domain/order/order-choice';
import { Card, Muted } from '../../../ui/display/layout';
import sectionText from '../../i18n/en/fulfilment-section.json';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import { FulfilmentBar } from './fulfilment-bar';
import styles from './fulfilment-section.module.css';

/** Checkout's first section. ASAP is preselected, but never in place of a time that has just lapsed. */
export function FulfilmentSection(): ReactNode {
  const storefront = useStorefront();
  const t = useText(sectionText);
  const { availability, address } = useMerchant();
  const choice = useStore(fulfilmentStore, (state) => state);
  const { orderType, lapse } = choice;
  const needsAsap = !chosenTime(choice) && !lapse && orderType && allowsAsap(availability[orderType]);

  useEffect(() => {
    if (needsAsap) fulfilmentStore(storefront).setState({ [orderType]: ASAP });
  }, [storefront, needsAsap, orderType]);

  return (
    <Card as="section" className={styles.section}>
      <h3>{t('fulfilment.title')}</h3>
      <FulfilmentBar />
      {orderType === 'pickup' && address && <Muted>{t('fulfilment.pickupAt', { address })}</Muted>}
    </Card>
  );
}
