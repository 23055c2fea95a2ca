import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';

/** A card that leaves its lane would take the focus with it, so the lane's heading gets it. The ref is the board's. */
export function useLaneFocus(): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  const last = useRef<{ focused: Element; heading: HTMLElement }>(null);

  useEffect(() => {
    const element = board.current;
    function note({ target }: FocusEvent): void {
      const focused = target as Element;
      const heading = focused.closest('[data-lane]')?.querySelector('h2');
      if (heading) last.current = { focused, heading };
    }
    element?.addEventListener('focusin', note);
    return () => element?.removeEventListener('focusin', note);
  }, []);

  useLayoutEffect(() => {
    if (!last.current || last.current.focused.isConnected || document.activeElement !== document.body) return;
    last.current.heading.focus({ preventScroll: true });
  });

  return board;
}
