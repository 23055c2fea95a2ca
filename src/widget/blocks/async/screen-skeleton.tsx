import type { ReactNode } from 'react';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { LoadingRegion } from './loading-region';
import styles from './screen-skeleton.module.css';

/** Stands in for a list of cards; as a `page`, for a whole screen with its title. */
export function ScreenSkeleton({ page }: { page?: boolean }): ReactNode {
  return (
    <LoadingRegion className={page ? styles.page : styles.list}>
      {page && <Skeleton width="40%" height={32} />}
      <Skeleton height={96} />
      <Skeleton height={96} />
      <Skeleton height={96} />
    </LoadingRegion>
  );
}
