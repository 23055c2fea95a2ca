import { useCallback } from 'react';
import { useStorefront } from '../../state/context';
import { navigate } from '../../state/shell/route-store';

/** Use it on buttons. A real link's "open in a new tab" would land on a page of the host's site that does not exist. */
export function useNavigate(): (location: string) => void {
  const storefront = useStorefront();
  return useCallback((location) => navigate(storefront, location), [storefront]);
}
