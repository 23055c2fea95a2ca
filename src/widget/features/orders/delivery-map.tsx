import { Bike, House, Store } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { fitToSquare } from '../../../domain/places/map-fit';
import type { Position } from '../../../domain/places/address';
import { Card, Muted } from '../../../ui/display/layout';
import { List, ListRow } from '../../../ui/display/list';
import historyText from '../../i18n/en/history.json';
import { useText } from '../../i18n/use-text';
import { loadChunk } from '../../platform/chunks';
import type { Pin, PinMap } from '../../platform/google-map';
import { useStore } from '../../state/context';
import { useMerchant } from '../../state/menu/merchant-store';
import { configStore } from '../../state/storefront';
import styles from './delivery-map.module.css';

const ICONS = { restaurant: <Store />, driver: <Bike />, destination: <House /> };

type Kind = keyof typeof ICONS;
type Place = Pin & { kind: Kind };

/** The places as they lie to each other, north up. It shows no streets, and the line is no route. */
function Drawing({ places }: { places: Place[] }): ReactNode {
  const points = fitToSquare(places);
  return (
    <div aria-hidden className={styles.drawing}>
      <svg viewBox="0 0 100 100">
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      </svg>
      {points.map(({ kind, x, y }) => (
        <span key={kind} className={styles.pin} style={{ left: `${x}%`, top: `${y}%` }}>
          {ICONS[kind]}
        </span>
      ))}
    </div>
  );
}

/** The drawing stands in until Google's map is there, and for good if it never comes or the key is rejected. */
function GoogleMap({ mapsKey, places }: { mapsKey: string; places: Place[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [created, setCreated] = useState<PinMap>();
  const [isRejected, setIsRejected] = useState(false);
  const map = isRejected ? undefined : created;
  useEffect(() => {
    loadChunk(() => import('../../platform/google-map'))
      .then(({ createPinMap }) => createPinMap(mapsKey, box.current as HTMLElement, () => setIsRejected(true)))
      .then(setCreated, () => {});
  }, [mapsKey]);
  useEffect(() => map?.show(places), [map, places]);
  return (
    <>
      <div ref={box} hidden={!map} className={styles.map} />
      {!map && <Drawing places={places} />}
    </>
  );
}

interface DeliveryMapProps {
  address: string;
  places: Record<Kind, Position | null | undefined>;
}

/** Only places whose position is known are shown. */
export function DeliveryMap({ address, places: positions }: DeliveryMapProps): ReactNode {
  const t = useText(historyText);
  const mapsKey = useStore(configStore, (config) => config.googleMapsKey);
  const details = { restaurant: useMerchant().name, driver: '', destination: address };
  const places = (Object.keys(ICONS) as Kind[]).flatMap((kind) => {
    const position = positions[kind];
    return position ? { ...position, kind, label: t(`map.${kind}`) } : [];
  });
  if (places.length === 0) return null;
  return (
    <Card gap={8}>
      {mapsKey ? <GoogleMap mapsKey={mapsKey} places={places} /> : <Drawing places={places} />}
      <List plain>
        {places.map(({ kind, label }) => (
          <ListRow
            key={kind}
            leading={<span className={styles.pin}>{ICONS[kind]}</span>}
            title={label}
            detail={details[kind]}
          />
        ))}
      </List>
      {!positions.driver && <Muted>{t('map.noDriver')}</Muted>}
    </Card>
  );
}
