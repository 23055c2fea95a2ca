import type { ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './notice.module.css';

interface NoticeProps {
  tone?: 'info' | 'success' | 'warning' | 'error';
  icon?: ReactNode;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A message in place. An error interrupts a screen reader; the other tones wait their turn. */
export function Notice({ tone = 'info', icon, action, className, children }: NoticeProps): ReactNode {
  return (
    <div role={tone === 'error' ? 'alert' : 'status'} data-tone={tone} className={classNames(styles.notice, className)}>
      {icon}
      <div className={styles.text}>{children}</div>
      {action}
    </div>
  );
}
