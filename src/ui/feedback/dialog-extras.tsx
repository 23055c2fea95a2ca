import { createContext, useContext, type ReactNode } from 'react';

/** Rendered inside every dialog. A modal dialog makes all else inert, so toasts and Loading must be in there too. */
export const DialogExtras = createContext<ReactNode>(null);

/** Shows the extras, as its parent's last child. `showModal` hides it while a dialog in that parent shows its own. */
export function Extras(): ReactNode {
  return <div data-extras>{useContext(DialogExtras)}</div>;
}
