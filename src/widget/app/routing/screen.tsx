import { useMemo, type ReactNode } from 'react';
import { Redirect } from '../../blocks/navigation/redirect';
import { useStore, useStorefront } from '../../state/context';
import { loadCategories } from '../../state/menu/menu';
import { refreshMerchant } from '../../state/menu/merchant';
import { merchantStore } from '../../state/menu/merchant-store';
import { routeStore } from '../../state/shell/route-store';
import { sessionStore } from '../../state/session/session-store';
import { cachedMenuStore } from '../../state/menu/cached-menu-store';
import { findRoute } from './routes';
import { Starting } from '../shell/starting';
import { Unavailable } from '../shell/unavailable';

/** The current route's screen, behind the entry guards. */
export function Screen(): ReactNode {
  const storefront = useStorefront();
  const location = useStore(routeStore, (state) => state.location);
  const status = useStore(merchantStore, (state) => state.status);
  const hasMerchant = useStore(merchantStore, (state) => state.merchant !== null);
  const hasCachedMenu = useStore(cachedMenuStore, (state) => !!state.merchant);
  const isLoggedIn = useStore(sessionStore, (state) => state.token !== '');
  const route = useMemo(() => findRoute(location), [location]);

  function retry(): void {
    if (!hasMerchant) merchantStore(storefront).setState({ status: 'loading' });
    void refreshMerchant(storefront);
    void loadCategories(storefront);
  }

  if (status === 'missing') {
    return route.pattern === '/close' ? (
      <Unavailable reason="shell.noMerchant" onRetry={retry} />
    ) : (
      <Redirect to="/close" />
    );
  }
  if (!hasMerchant && status === 'failed') return <Unavailable reason="shell.unavailable" onRetry={retry} />;
  if (!hasMerchant && !(hasCachedMenu && route.pattern === '/')) return <Starting />;
  if (route.needsLogin && !isLoggedIn) return <Redirect to={`/login?redirect=${encodeURIComponent(location)}`} />;
  return <route.Screen pattern={route.pattern} params={route.params} query={route.query} />;
}
