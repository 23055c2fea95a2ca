import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './tag.module.css';

export type TagTone = 'neutral' | 'accent' | 'success' | 'warning' | 'error';

/** A short label: a diet, a status, "Default". */
export function Tag({ tone, className, ...native }: ComponentProps<'span'> & { tone?: TagTone }): ReactNode {
  return <span {...native} data-tone={tone} className={classNames(styles.tag, className)} />;
}

/** A count in a filled circle. */
export function Badge({ className, ...native }: ComponentProps<'span'>): ReactNode {
  return <span {...native} className={classNames(styles.badge, className)} />;
}
