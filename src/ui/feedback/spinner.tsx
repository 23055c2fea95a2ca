import type { ReactNode } from 'react';
import styles from './spinner.module.css';

/** Takes the size and colour of the text around it. Without a label it is decoration. */
export function Spinner({ label }: { label?: string }): ReactNode {
  return <span className={styles.spinner} role={label && 'status'} aria-label={label} />;
}
