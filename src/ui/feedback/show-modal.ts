/** Fired at the document or shadow root as a dialog opens or is about to go. */
export const MODAL_CHANGE = 'modalchange';

const modalCounts = new WeakMap<Element, number>();
/** Set while dialogs are being removed. One that takes their place inherits it. */
let openerOfClosing: Element | null = null;

function focusedElement({ activeElement }: DocumentOrShadowRoot = document): Element | null {
  return (activeElement?.shadowRoot && focusedElement(activeElement.shadowRoot)) ?? activeElement;
}

function returnFocus(): void {
  const isFocusLost = focusedElement() === document.body;
  if (isFocusLost && openerOfClosing instanceof HTMLElement) openerOfClosing.focus({ preventScroll: true });
  openerOfClosing = null;
}

/** Hides the `Extras` around a dialog. As a style, with `:has` or `~`, this would restyle the whole menu at each change. */
function countModal({ parentElement: parent }: Element, change: 1 | -1): void {
  if (!parent) return;
  const count = (modalCounts.get(parent) ?? 0) + change;
  modalCounts.set(parent, count);
  const last = parent.lastElementChild;
  if (last?.hasAttribute('data-extras')) last.toggleAttribute('hidden', count > 0);
  countModal(parent, change);
}

function open(dialog: HTMLDialogElement): void {
  const first = dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog.querySelector('h2');
  // Spares the focus a stop at the close button.
  if (first) first.autofocus = true;
  dialog.showModal();
  first?.focus({ preventScroll: true });
}

/** Keeps a dialog modal and reports every wish to close it. Call the returned function just before removing it. */
export function showModal(dialog: HTMLDialogElement, onDismiss: () => void): () => void {
  const opener = openerOfClosing ?? focusedElement();
  const listeners = new AbortController();
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => dialog.addEventListener(type, listener, { signal: listeners.signal });

  listen('cancel', (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    onDismiss();
  });
  listen('close', () => dialog.open || onDismiss());

  // The dialog element covers the screen, so it is its own backdrop. A drag out of a field is not a press on it.
  let pressed: EventTarget | null = null;
  listen('pointerdown', (event) => (pressed = event.target));
  listen('mousedown', (event) => event.target === dialog && event.preventDefault());
  listen('click', (event) => event.target === dialog && pressed === dialog && onDismiss());

  // Hidden with an ancestor, a modal leaves the page inert; moved, it stops being modal. Both change its size.
  const observer = new ResizeObserver(() => {
    if (!dialog.open || !dialog.isConnected) return;
    if (dialog.getClientRects().length === 0) dialog.close();
    else if (!dialog.matches(':modal')) {
      dialog.close();
      open(dialog);
    }
  });

  countModal(dialog, 1);
  open(dialog);
  observer.observe(dialog);
  const root = dialog.getRootNode();
  root.dispatchEvent(new Event(MODAL_CHANGE));

  return () => {
    listeners.abort();
    observer.disconnect();
    countModal(dialog, -1);
    root.dispatchEvent(new Event(MODAL_CHANGE));
    // Being removed ends its modality. `close()`, or moving the focus now, would restyle the whole page a second time.
    openerOfClosing ??= opener;
    queueMicrotask(returnFocus);
  };
}
