import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { ChosenOption } from '../../../domain/menu/cart';
import type { OptionGroup } from '../../../domain/menu/menu';
import { groupCount, groupRule, isGroupFull, optionCount, setOptionCount } from '../../../domain/menu/options';
import { Tag } from '../../../ui/display/tag';
import dishText from '../../i18n/en/dish.json';
import { useText } from '../../i18n/use-text';
import styles from './dish-dialog.module.css';
import { OptionRow } from './option-row';

interface OptionGroupFieldProps {
  /** Unique on the page; it ties the group's radios together. */
  name: string;
  group: OptionGroup;
  choices: readonly ChosenOption[];
  /** A new object each time this group holds back a submit. */
  refusal?: object;
  onChange: (choices: readonly ChosenOption[]) => void;
}

export function OptionGroupField({ name, group, choices, refusal, onChange }: OptionGroupFieldProps): ReactNode {
  const t = useText(dishText);
  const box = useRef<HTMLFieldSetElement>(null);
  const { min, max } = group;
  const isMet = groupCount(choices, group) >= min;
  const tone = isMet ? 'success' : refusal ? 'error' : 'warning';

  useEffect(() => {
    if (!refusal) return;
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [refusal]);

  return (
    <fieldset ref={box} tabIndex={-1} className={styles.group}>
      <legend>
        <span>{group.name}</span>{' '}
        <Tag tone={min > 0 ? tone : 'neutral'}>
          {min > 0 && isMet && <Check />}
          {t(`dish.${groupRule(group)}`, { min, max })}
        </Tag>
      </legend>
      {refusal && !isMet && <p role="alert">{t('dish.unmet', { group: group.name, min })}</p>}
      {group.options.map((option) => (
        <OptionRow
          key={option.id}
          name={name}
          control={max === 1 ? 'radio' : group.control}
          option={option}
          count={optionCount(choices, group, option)}
          canAdd={!option.soldOut && !isGroupFull(choices, group)}
          onChange={(count) => onChange(setOptionCount(choices, group, option, count))}
        />
      ))}
    </fieldset>
  );
}
