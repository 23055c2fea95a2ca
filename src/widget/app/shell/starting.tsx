import type { ReactNode } from 'react';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { MenuSkeleton } from '../../features/menu/menu-skeleton';
import home from '../stages/home-screen.module.css';
import styles from './starting.module.css';

/** Until the merchant is known. The element's children stay in sight, above the skeleton and out of its flow. */
export function Starting(): ReactNode {
  return (
    <>
      <div className={home.home}>
        <div className={home.main}>
          <Skeleton width={320} height={68} />
          <MenuSkeleton />
        </div>
      </div>
      <slot className={styles.children} />
    </>
  );
}
