import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './choice.module.css';
import { classNames } from '../class-names';

export interface ChoiceProps extends ComponentProps<'input'> {
  label: ReactNode;
  hint?: ReactNode;
  /** Ends the row and is part of the control's name: a price, say, or an icon. */
  trailing?: ReactNode;
}

function Choice({ label, hint, trailing, className, ...native }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <label className={classNames(styles.row, className)}>
      <input
        aria-labelledby={classNames(`${id}label`, !!trailing && `${id}trailing`)}
        aria-describedby={hint ? `${id}hint` : undefined}
        {...native}
        className={native.role === 'switch' ? styles.toggle : styles.mark}
      />
      <span className={styles.text}>
        <span id={`${id}label`}>{label}</span>
        {hint && <small id={`${id}hint`}>{hint}</small>}
      </span>
      {trailing && (
        <span id={`${id}trailing`} className={styles.trailing}>
          {trailing}
        </span>
      )}
    </label>
  );
}

export function Checkbox(props: ChoiceProps): ReactNode {
  return <Choice type="checkbox" {...props} />;
}

export function Radio(props: ChoiceProps): ReactNode {
  return <Choice type="radio" {...props} />;
}

export function Switch(props: ChoiceProps): ReactNode {
  return <Choice type="checkbox" role="switch" aria-checked={props.checked} {...props} />;
}
