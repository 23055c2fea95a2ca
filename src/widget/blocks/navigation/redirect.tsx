import { useEffect } from 'react';
import { useStorefront } from '../../state/context';
import { navigate } from '../../state/shell/route-store';

export function Redirect({ to }: { to: string }): null {
  const storefront = useStorefront();
  useEffect(() => navigate(storefront, to, 'replace'), [storefront, to]);
  return null;
}
