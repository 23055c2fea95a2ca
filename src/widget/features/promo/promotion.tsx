import { useEffect, useState, type ReactNode } from 'react';
import { useOptionalChunk } from '../../blocks/async/use-optional-chunk';
import { useStore, useStorefront } from '../../state/context';
import { merchantStore } from '../../state/menu/merchant-store';
import { configStore, perStorefront } from '../../state/storefront';

export const PROMOTION_DELAY_MS = 1500;

const load = (): Promise<typeof import('./promotion-card')> => import('./promotion-card');

/** Memory stands in where storage is blocked. */
const showing = perStorefront(({ storage }) => {
  const slot = storage.slot('session', 'promoted');
  let wasShown = false;
  return { isOver: () => wasShown || !!slot.read(), note: () => slot.write((wasShown = true)) };
});

/** Shows the restaurant's promotion once per tab. */
export function Promotion(): ReactNode {
  const shown = showing(useStorefront());
  const promotion = useStore(merchantStore, (state) => state.merchant?.promotion);
  const isOff = useStore(configStore, (state) => state.noPopup);
  const isWanted = !isOff && !!promotion && Object.values(promotion).some(Boolean);
  const [isOpen, setOpen] = useState(false);
  const card = useOptionalChunk(load, isOpen);

  useEffect(() => {
    if (!isWanted || shown.isOver()) return undefined;
    const timer = setTimeout(() => {
      shown.note();
      setOpen(true);
    }, PROMOTION_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isWanted, shown]);

  return isWanted && isOpen && card && <card.PromotionCard promotion={promotion} onClose={() => setOpen(false)} />;
}
