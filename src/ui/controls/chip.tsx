import type { ComponentProps, ReactNode } from 'react';
import styles from './chip.module.css';
import { classNames } from '../class-names';

interface ChipProps extends ComponentProps<'button'> {
  icon?: ReactNode;
  /** Makes the chip a toggle. */
  selected?: boolean;
}

/** A compact button for a filter, a preset or a current choice that opens a dialog. */
export function Chip({ icon, selected, className, children, ...native }: ChipProps): ReactNode {
  return (
    <button type="button" aria-pressed={selected} {...native} className={classNames(styles.chip, className)}>
      {icon}
      <span>{children}</span>
    </button>
  );
}
