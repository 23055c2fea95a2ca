import { useEffect } from 'react';
import { redirectSmallScreen } from '../../platform/mobile-redirect';
import { useStore, useStorefront } from '../../state/context';
import { configStore } from '../../state/storefront';

export function useMobileRedirect(): void {
  const { storage, emit } = useStorefront();
  const url = useStore(configStore, (state) => state.mobileUrl);
  const breakpointPx = useStore(configStore, (state) => state.mobileBreakpointPx);
  useEffect(() => {
    if (!url) return;
    redirectSmallScreen(url, breakpointPx, storage.slot('session', 'redirected'), () => emit('redirect', { url }));
  }, [url, breakpointPx, storage, emit]);
}
