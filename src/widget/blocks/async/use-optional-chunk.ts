import { useEffect, useState } from 'react';
import { loadChunk } from '../../platform/chunks';

/** Code that an order can do without: it loads once `isWanted`, and a failure shows the customer nothing. */
export function useOptionalChunk<Module extends object>(
  load: () => Promise<Module>,
  isWanted: boolean,
): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (isWanted) loadChunk(load).then(setModule, () => {});
  }, [load, isWanted]);
  return module;
}
