import { Minus, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from '../class-names';
import { IconButton } from './icon-button';
import styles from './stepper.module.css';

interface StepperProps {
  /** Names the group, such as "Quantity of Pad Thai". */
  label: string;
  decreaseLabel: string;
  increaseLabel: string;
  /** When given, minus becomes a bin at one, and pressing it changes the value to 0. */
  removeLabel?: string;
  value: number;
  min?: number;
  max?: number;
  small?: boolean;
  className?: string;
  onChange: (value: number) => void;
}

// At a limit the buttons use aria-disabled, because a disabled button would drop the keyboard's focus.
export function Stepper({ value, min = 0, max = Infinity, removeLabel, onChange, ...props }: StepperProps): ReactNode {
  const binLabel = value === 1 ? removeLabel : undefined;
  const canDecrease = value > min || !!binLabel;
  const canIncrease = value < max;
  return (
    <div
      role="group"
      aria-label={props.label}
      className={classNames(styles.stepper, props.small && styles.small, props.className)}
    >
      <IconButton
        label={binLabel ?? props.decreaseLabel}
        aria-disabled={!canDecrease}
        onClick={() => canDecrease && onChange(value - 1)}
      >
        {binLabel ? <Trash2 /> : <Minus />}
      </IconButton>
      <span aria-live="polite">{value}</span>
      <IconButton
        label={props.increaseLabel}
        aria-disabled={!canIncrease}
        onClick={() => canIncrease && onChange(value + 1)}
      >
        <Plus />
      </IconButton>
    </div>
  );
}
