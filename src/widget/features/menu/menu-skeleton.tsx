import type { ReactNode } from 'react';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { LoadingRegion } from '../../blocks/async/loading-region';
import styles from './menu.module.css';

export function MenuSkeleton(): ReactNode {
  return (
    <LoadingRegion className={styles.skeleton}>
      {Array.from({ length: 9 }, (_, index) => (
        <Skeleton key={index} height={index ? 126 : 44} />
      ))}
    </LoadingRegion>
  );
}
