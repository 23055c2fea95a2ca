import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { classNames } from '../class-names';
import { Spinner } from '../feedback/spinner';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger' | 'link';
  small?: boolean;
  fullWidth?: boolean;
  /** Shows a spinner and ignores presses. Unlike `disabled`, the button keeps the focus. */
  busy?: boolean;
  icon?: ReactNode;
}

export function Button({
  variant = 'primary',
  small,
  fullWidth,
  busy,
  icon,
  className,
  children,
  onClick,
  ...native
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      part="button"
      aria-disabled={busy || undefined}
      aria-busy={busy || undefined}
      {...native}
      data-variant={variant}
      className={classNames(styles.button, small && styles.small, fullWidth && styles.fullWidth, className)}
      onClick={busy ? (event) => event.preventDefault() : onClick}
    >
      <span className={styles.label}>
        {icon}
        {children}
      </span>
      {busy && <Spinner />}
    </button>
  );
}
