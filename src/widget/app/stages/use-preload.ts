import { useEffect } from 'react';
import { useStore, useStorefront } from '../../state/context';
import { menuStore } from '../../state/menu/menu-store';

/** Once the menu is there, fetches the next steps' code while the browser is idle, so that no tap waits for it. */
export function usePreload(): void {
  const storefront = useStorefront();
  const hasMenu = useStore(menuStore, (state) => state.categories !== null);
  useEffect(() => {
    if (!hasMenu) return undefined;
    const preload = (): void => {
      // Whatever fails here is tried again, and reported, when it is needed.
      import('./preload-stages').then(({ preloadStages }) => preloadStages(storefront)).catch(() => {});
    };
    // Safari has no idle callback.
    const [request, cancel] =
      'requestIdleCallback' in window
        ? [requestIdleCallback, cancelIdleCallback]
        : [requestAnimationFrame, cancelAnimationFrame];
    const id = request(preload);
    return () => cancel(id);
  }, [hasMenu, storefront]);
}
