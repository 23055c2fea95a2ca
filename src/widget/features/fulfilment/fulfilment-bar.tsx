import { Bike, Clock, MapPin, ShoppingBag } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { OrderType } from '../../../domain/order/order';
import { allowsAsap, ASAP, availableTypes, canServe, ORDER_TYPES } from '../../../domain/order/order-choice';
import { Chip } from '../../../ui/controls/chip';
import { SegmentedControl } from '../../../ui/controls/segmented-control';
import { onDemand } from '../../blocks/async/on-demand';
import timeText from '../../i18n/en/time.json';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { openDialog } from '../../state/shell/dialog-store';
import { chooseFulfilment } from '../../state/fulfilment/choose-fulfilment';
import { chosenTime, fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant, useSettings } from '../../state/menu/merchant-store';
import styles from './fulfilment-bar.module.css';
import { useTimeText } from './use-time-text';

const ICONS = { pickup: <ShoppingBag />, delivery: <Bike /> };
const TimeNotices = onDemand(async () => (await import('./time-screens')).TimeNotices);

/** The Pickup/Delivery switch, the time and the address, with whatever the customer must be told about them. */
export function FulfilmentBar(): ReactNode {
  const storefront = useStorefront();
  const t = useText(timeText);
  const { whenText } = useTimeText();
  const { availability } = useMerchant();
  const { showsOrderTypeIcons } = useSettings();
  const choice = useStore(fulfilmentStore, (state) => state);
  const { orderType, destination, lapse } = choice;
  const timeChip = useRef<HTMLButtonElement>(null);
  const types = availableTypes(availability);
  const type = orderType ?? types[0];
  const isClosed = !types.some((each) => allowsAsap(availability[each]));
  const when = chosenTime(choice) ?? (orderType && !lapse && allowsAsap(availability[orderType]) ? ASAP : null);

  function switchTo(next: OrderType): void {
    const saved = canServe(choice[next], availability[next]) && (next === 'pickup' || destination) && choice[next];
    if (saved) chooseFulfilment(storefront, next, saved);
    else openDialog(storefront, { kind: 'orderDetails', orderType: next });
  }

  function changeTime(): void {
    if (!type) return openDialog(storefront, { kind: 'closedAtTime' });
    const kind = orderType && availability[type].canSchedule ? 'pickTime' : 'orderDetails';
    openDialog(storefront, { kind, orderType: type });
  }

  const options = ORDER_TYPES.map((value) => ({
    value,
    label: t(`time.${value}`),
    icon: showsOrderTypeIcons && ICONS[value],
    disabled: !types.includes(value),
  }));
  return (
    <div className={styles.bar}>
      <SegmentedControl label={t('time.orderType')} options={options} value={orderType} onChange={switchTo} />
      <Chip ref={timeChip} icon={<Clock />} aria-haspopup="dialog" onClick={changeTime}>
        {type ? whenText(type, when) : t('time.closed')}
      </Chip>
      {orderType === 'delivery' && (
        <Chip
          icon={<MapPin />}
          aria-haspopup="dialog"
          onClick={() => openDialog(storefront, { kind: 'orderDetails', orderType })}
        >
          {destination?.address ?? t('time.addAddress')}
        </Chip>
      )}
      {(isClosed || lapse) && <TimeNotices isClosed={isClosed} onLeave={() => timeChip.current?.focus()} />}
    </div>
  );
}
