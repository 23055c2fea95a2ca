import { useEffect } from 'react';
import { loadChunk } from '../../platform/chunks';
import { useStore, useStorefront } from '../../state/context';
import { reportFailedChunk } from '../../state/shell/report';
import { routeStore } from '../../state/shell/route-store';
import { configStore } from '../../state/storefront';

/** Joins the tab's history, under `routing="history"` or `"hash"`. */
export function useHistory(): void {
  const storefront = useStorefront();
  const routing = useStore(configStore, (state) => state.routing);
  useEffect(() => {
    if (routing === 'memory') return undefined;
    const known = { href: location.href, route: routeStore(storefront).getState().location };
    let isWanted = true;
    const started = loadChunk(() => import('./follow-history')).then(
      ({ followHistory }) => (isWanted ? followHistory(storefront, known) : undefined),
      (error) => reportFailedChunk(storefront, error),
    );
    return () => {
      isWanted = false;
      void started.then((stop) => stop?.());
    };
  }, [storefront, routing]);
}
