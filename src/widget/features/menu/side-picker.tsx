import { useId, type ReactNode } from 'react';
import type { Side } from '../../../domain/menu/cart';
import dishText from '../../i18n/en/dish.json';
import { useText } from '../../i18n/use-text';
import styles from './side-picker.module.css';

const SHAPES = {
  left: 'M10 1a9 9 0 0 0 0 18z',
  whole: 'M10 1a9 9 0 0 0 0 18a9 9 0 0 0 0-18z',
  right: 'M10 1a9 9 0 0 1 0 18z',
};

interface SidePickerProps {
  /** The topping's. */
  name: string;
  side: Side | 'whole';
  onChange: (side?: Side) => void;
}

export function SidePicker({ name, side, onChange }: SidePickerProps): ReactNode {
  const t = useText(dishText);
  const id = useId();
  return (
    <div role="radiogroup" aria-label={t('dish.side', { name })} className={styles.picker}>
      {(['left', 'whole', 'right'] as const).map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={id}
            checked={each === side}
            onChange={() => onChange(each === 'whole' ? undefined : each)}
          />
          <span>
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <circle cx="10" cy="10" r="9" fill="none" stroke="currentColor" strokeWidth="1.5" />
              <path d={SHAPES[each]} fill="currentColor" />
            </svg>
            {t(`dish.${each}`)}
          </span>
        </label>
      ))}
    </div>
  );
}
