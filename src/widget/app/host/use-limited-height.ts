import { useEffect, type RefObject } from 'react';
import { useStore, useStorefront } from '../../state/context';
import { menuStore } from '../../state/menu/menu-store';
import { configStore } from '../../state/storefront';

/** Lets the element scroll inside a limited height. Its code waits until there is a menu to scroll. */
export function useLimitedHeight(screen: RefObject<HTMLElement | null>): void {
  const { element } = useStorefront();
  const hasMenu = useStore(menuStore, (state) => state.categories !== null);
  const isInline = useStore(configStore, (state) => state.display === 'inline');
  useEffect(() => {
    const content = screen.current;
    if (!hasMenu || !isInline || !content) return undefined;
    const started = import('../../platform/limited-height')
      .then(({ scrollWhenLimited }) => scrollWhenLimited(element, content))
      .catch(() => null);
    return () => void started.then((stop) => stop?.());
  }, [element, screen, hasMenu, isInline]);
}
