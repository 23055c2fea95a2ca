import { useLayoutEffect, type ReactNode } from 'react';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { feedbackStore } from '../../state/shell/feedback-store';

/** Holds a screen's skeletons, and says that they stand for something that is loading. */
export function LoadingRegion(props: { className?: string; children: ReactNode }): ReactNode {
  const store = feedbackStore(useStorefront());
  const t = useText(shellText);
  useLayoutEffect(() => {
    const count = (change: number): void =>
      store.setState(({ skeletonCount }) => ({ skeletonCount: skeletonCount + change }));
    count(1);
    return () => count(-1);
  }, [store]);
  return <div role="status" aria-label={t('shell.loading')} {...props} />;
}
