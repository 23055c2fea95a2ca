const TAB_STOPS = ':is(button,input,select,textarea):enabled,a[href],summary,[tabindex="0"]';

/**
 * Does for a popover what a modal dialog does for itself: takes the focus, keeps Tab inside, reports Escape and presses
 * on the backdrop, and hands the focus back when the returned function is called.
 */
export function holdFocus(layer: HTMLElement, fallback: HTMLElement | null, onDismiss: () => void): () => void {
  const root = layer.getRootNode() as ShadowRoot;
  const panel = layer.firstElementChild as HTMLElement;
  const opener = root.activeElement ?? document.activeElement;
  const listeners = new AbortController();
  const options = { signal: listeners.signal };

  function onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || root.querySelector('dialog[open]')) return;
    if (event.key === 'Escape' && !event.isComposing) onDismiss();
    if (event.key !== 'Tab') return;
    const stops = [...panel.querySelectorAll<HTMLElement>(TAB_STOPS)].filter((each) => each.getClientRects().length);
    const [leaving, entering] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    if (event.target !== leaving && event.target !== panel) return;
    event.preventDefault();
    entering?.focus();
  }

  layer.addEventListener('keydown', onKey, options);
  // When a focused button is removed, keys go to the page's body.
  document.addEventListener('keydown', (event) => event.target === document.body && onKey(event), options);
  // A drag out of a field ends in a click on the backdrop too.
  let pressed: EventTarget | null = null;
  layer.addEventListener('pointerdown', (event) => (pressed = event.target), options);
  layer.addEventListener('click', (event) => event.target === layer && pressed === layer && onDismiss(), options);
  panel.focus({ preventScroll: true });

  return () => {
    listeners.abort();
    // React restores the focus that it found once its changes are made.
    queueMicrotask(() =>
      (opener === document.body ? fallback : (opener as HTMLElement))?.focus({ preventScroll: true }),
    );
  };
}
