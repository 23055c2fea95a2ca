import { useId, type ReactNode } from 'react';
import { classNames } from '../class-names';
import type { PickOneProps } from './option';
import styles from './segmented-control.module.css';

export function SegmentedControl<Value extends string>(
  props: PickOneProps<Value> & { fullWidth?: boolean },
): ReactNode {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={props.label}
      className={classNames(styles.track, props.fullWidth && styles.fullWidth, props.className)}
    >
      {props.options.map(({ value, label, hint, icon, disabled }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            disabled={disabled}
            onChange={() => props.onChange(value)}
          />
          <span className={styles.segment}>
            {icon}
            <span>
              {label} {hint && <small>{hint}</small>}
            </span>
          </span>
        </label>
      ))}
    </div>
  );
}
