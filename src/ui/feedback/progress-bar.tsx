import type { ReactNode } from 'react';
import styles from './progress-bar.module.css';

export function ProgressBar({ label, value, max }: { label: string; value: number; max: number }): ReactNode {
  const percent = max > 0 ? Math.floor(Math.min(Math.max((value * 100) / max, 0), 100)) : 100;
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={percent} className={styles.track}>
      <div style={{ translate: `${percent - 100}%` }} />
    </div>
  );
}
