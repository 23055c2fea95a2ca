import type { ComponentProps, ReactNode } from 'react';
import styles from '../base.module.css';

/** Text for screen readers only. */
export function VisuallyHidden(props: ComponentProps<'span'>): ReactNode {
  return <span {...props} className={styles.visuallyHidden} />;
}
