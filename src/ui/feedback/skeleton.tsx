import type { CSSProperties, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './skeleton.module.css';

interface SkeletonProps extends Pick<CSSProperties, 'width' | 'height'> {
  className?: string;
}

/** A placeholder block; one line of text high unless given a height. */
export function Skeleton({ className, ...size }: SkeletonProps): ReactNode {
  return <span className={classNames(styles.skeleton, className)} style={size} />;
}
