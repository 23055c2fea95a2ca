import { useId, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './field.module.css';

export interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  /** Sits inside the box, after the control: an icon, a unit or a small button. */
  trailing?: ReactNode;
  /** Goes on the wrapper. */
  className?: string;
}

export interface ControlProps {
  id: string;
  className?: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
}

interface FrameProps extends FieldProps {
  id?: string;
  children: (control: ControlProps) => ReactNode;
}

/** A label, box, hint and error around any control, which must take the props it is handed. */
export function Field({ label, hint, error, trailing, className, id, children }: FrameProps): ReactNode {
  const ownId = useId();
  const controlId = id ?? ownId;
  const describedBy = classNames(!!error && `${ownId}error`, !!hint && `${ownId}hint`);
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={controlId} className={styles.label}>
        {label}
      </label>
      <div className={classNames(styles.box, !!error && styles.invalid)}>
        {children({
          id: controlId,
          className: styles.control,
          'aria-invalid': error ? true : undefined,
          'aria-describedby': describedBy || undefined,
        })}
        {trailing && <span className={styles.trailing}>{trailing}</span>}
      </div>
      {error && (
        <p id={`${ownId}error`} role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {hint && (
        <p id={`${ownId}hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

function split<Props extends FieldProps & { id?: string }>(
  props: Props,
): [Omit<FrameProps, 'children'>, Omit<Props, keyof FieldProps | 'id'>] {
  const { label, hint, error, trailing, className, id, ...native } = props;
  return [{ label, hint, error, trailing, className, id }, native];
}

export type TextFieldProps = FieldProps & ComponentProps<'input'>;

export function TextField(props: TextFieldProps): ReactNode {
  const [frame, native] = split(props);
  return <Field {...frame}>{(control) => <input {...control} {...native} />}</Field>;
}

/** It grows with its text. A browser that can do that ignores `rows`, so they are also its least height. */
export function TextArea({ rows = 3, ...props }: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const [frame, native] = split(props);
  const style = { minHeight: `calc(${rows}lh + 2 * var(--os-field-padding))` };
  return <Field {...frame}>{(control) => <textarea rows={rows} style={style} {...control} {...native} />}</Field>;
}

/** A native select; its children are the options. */
export function Select(props: Omit<FieldProps, 'trailing'> & ComponentProps<'select'>): ReactNode {
  const [frame, native] = split(props);
  return (
    <Field {...frame}>
      {(control) => (
        <>
          <select {...control} {...native} />
          <span className={styles.chevron} />
        </>
      )}
    </Field>
  );
}
