import { useEffect, useRef, type RefObject } from 'react';
import { useStorefront } from '../../state/context';
import { closeDialog } from '../../state/shell/dialog-store';
import { routeStore } from '../../state/shell/route-store';

/**
 * After a step to another screen: closes dialogs, moves the focus to the screen, and brings our top edge into view if
 * it is above the viewport. Never on mount or on a redirect, when the customer may be reading the host's page.
 */
export function useNavigationFocus(): RefObject<HTMLDivElement | null> {
  const storefront = useStorefront();
  const screen = useRef<HTMLDivElement>(null);

  useEffect(() => {
    let frame = 0;
    const stop = routeStore(storefront).subscribe(({ arrival }) => {
      if (arrival !== 'push' && arrival !== 'return') return;
      closeDialog(storefront);
      // By the next frame the new screen is drawn, and a closed dialog has handed the focus back.
      frame = requestAnimationFrame(() => {
        const element = screen.current;
        if (!element) return;
        element.focus({ preventScroll: true });
        // The browser puts the page back where it was, unless the host has taken that over.
        if (arrival === 'return' && history.scrollRestoration === 'auto') return;
        const visibleTop = Math.max(0, storefront.element.getBoundingClientRect().top);
        if (element.getBoundingClientRect().top < visibleTop) element.scrollIntoView({ behavior: 'instant' });
      });
    });
    return () => {
      stop();
      cancelAnimationFrame(frame);
    };
  }, [storefront]);

  return screen;
}
