import { useEffect } from 'react';
import { loadChunk } from '../../platform/chunks';
import { useStore, useStorefront } from '../../state/context';
import { reportFailedChunk } from '../../state/shell/report';
import { configStore } from '../../state/storefront';

export function useHashRouting(): void {
  const storefront = useStorefront();
  const isOn = useStore(configStore, (state) => state.routing === 'hash');
  useEffect(() => {
    if (!isOn) return undefined;
    const { href } = location;
    const started = loadChunk(() => import('../../state/shell/follow-hash')).then(
      ({ followHash }) => followHash(storefront, href),
      (error) => reportFailedChunk(storefront, error),
    );
    return () => void started.then((stop) => stop?.());
  }, [storefront, isOn]);
}
