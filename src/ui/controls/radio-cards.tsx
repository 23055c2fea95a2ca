import { useId, type ReactNode } from 'react';
import { Radio } from './choice';
import { classNames } from '../class-names';
import type { Option, PickOneProps } from './option';
import styles from './radio-cards.module.css';

export interface RadioCard<Value extends string> extends Option<Value> {
  /** Unfolds inside the card while it is chosen. */
  content?: ReactNode;
}

export function RadioCards<Value extends string>(props: PickOneProps<Value, RadioCard<Value>>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={props.label} className={classNames(styles.cards, props.className)}>
      {props.options.map(({ value, icon, content, ...option }) => {
        const checked = value === props.value;
        return (
          <div key={value} className={classNames(styles.card, checked && styles.chosen)}>
            <Radio
              label={option.label}
              hint={option.hint}
              disabled={option.disabled}
              name={name}
              value={value}
              checked={checked}
              trailing={icon}
              onChange={() => props.onChange(value)}
            />
            {checked && content && <div className={styles.content}>{content}</div>}
          </div>
        );
      })}
    </div>
  );
}
