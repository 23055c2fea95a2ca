import type { ReactNode } from 'react';
import styles from './toast.module.css';

export interface ToastMessage {
  id: string | number;
  text: ReactNode;
  tone?: 'info' | 'success' | 'warning' | 'error';
}

/** Keep it mounted even when empty: screen readers announce only changes to a region they already know. */
export function Toast({ messages }: { messages: readonly ToastMessage[] }): ReactNode {
  return (
    <div aria-live="polite" className={styles.region}>
      {messages.map(({ id, text, tone }) => (
        <p key={id} role={tone === 'error' ? 'alert' : 'status'} className={styles.toast}>
          {text}
        </p>
      ))}
    </div>
  );
}
