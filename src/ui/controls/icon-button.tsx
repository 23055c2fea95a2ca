import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './icon-button.module.css';

interface IconButtonProps extends ComponentProps<'button'> {
  label: string;
}

/** A round 44 px button whose child is an icon. */
export function IconButton({ label, className, ...native }: IconButtonProps): ReactNode {
  return <button type="button" aria-label={label} {...native} className={classNames(styles.button, className)} />;
}
