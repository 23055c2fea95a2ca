import type { ReactNode } from 'react';
import { useOptionalChunk } from '../../blocks/async/use-optional-chunk';
import { useStore } from '../../state/context';
import { menuStore } from '../../state/menu/menu-store';

const load = (): Promise<typeof import('./footer-and-tracking')> => import('./footer-and-tracking');

/** The footer, the promotion and tracking wait for the menu, so that they never delay the first dish. */
export function OptionalParts(): ReactNode {
  const isMenuSettled = useStore(menuStore, (state) => state.categories !== null || state.hasFailed);
  const parts = useOptionalChunk(load, isMenuSettled);
  return parts && <parts.FooterAndTracking />;
}
