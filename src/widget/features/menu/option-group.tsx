import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { ChosenOption } from '../../../domain/menu/cart';
import type { MenuOption, OptionGroup } from '../../../domain/menu/menu';
import { namesIn } from '../../../domain/menu/names';
import { groupCount, groupRule, isGroupFull, optionCount, setOptionCount, sideOf } from '../../../domain/menu/options';
import { wholeCents } from '../../../domain/menu/price-line';
import { formatCents } from '../../../domain/pricing/money';
import { Tag } from '../../../ui/display/tag';
import dishText from '../../i18n/en/dish.json';
import { useName } from '../../i18n/use-name';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import styles from './dish-dialog.module.css';
import { OptionRow } from './option-row';

interface OptionGroupFieldProps {
  /** Unique on the page; it ties the group's radios together. */
  name: string;
  group: OptionGroup;
  choices: readonly ChosenOption[];
  /** The dish's price in its cheapest size. */
  dishCents: number;
  /** What the line pays for its options. */
  priced: readonly ChosenOption[];
  /** A new object each time this group holds back a submit. */
  refusal?: object;
  onChange: (choices: readonly ChosenOption[]) => void;
}

export function OptionGroupField(props: OptionGroupFieldProps): ReactNode {
  const { name, group, choices, dishCents, priced, refusal, onChange } = props;
  const t = useText(dishText);
  const nameOf = useName();
  const { locale } = useStorefrontIntl();
  // A pick's group is named after its dish too, which is long enough in one language.
  const title = group.isOfPick ? namesIn(group, locale)[0] : nameOf(group);
  const box = useRef<HTMLFieldSetElement>(null);
  const { min, max } = group;
  const isMet = groupCount(choices, group) >= min;
  const tone = isMet ? 'success' : refusal ? 'error' : 'warning';

  // With a default, a required group of one is never empty.
  const isAlwaysChosen = min === 1 && max === 1 && (group.isSize || group.options.some(({ isDefault }) => isDefault));

  /** A ticked option shows what it costs on this line. */
  function priceOf(option: MenuOption): string {
    const whole = wholeCents(choices, group, option);
    if (group.isSize) return formatCents(dishCents + whole);
    const own =
      group.control === 'toggle'
        ? priced.find((each) => each.groupId === group.id && each.id === option.id)
        : undefined;
    const cents = own?.priceCents ?? whole;
    if (cents === 0) return whole > 0 ? t('dish.free') : '';
    return (cents > 0 ? '+' : '') + formatCents(cents);
  }

  useEffect(() => {
    if (!refusal) return;
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [refusal]);

  return (
    <fieldset ref={box} tabIndex={-1} className={styles.group}>
      <legend>
        <span>{title}</span>{' '}
        <Tag tone={min > 0 ? tone : 'neutral'}>
          {min > 0 && isMet && <Check />}
          {t(`dish.${groupRule(group)}`, { min, max })}
        </Tag>
      </legend>
      {!!group.free && <small className={styles.rule}>{t('dish.freeCount', { count: group.free })}</small>}
      {refusal && !isMet && <p role="alert">{t('dish.unmet', { group: title, min })}</p>}
      {group.options.map((option) => (
        <OptionRow
          key={option.id}
          name={name}
          control={max === 1 ? 'radio' : group.control}
          option={option}
          count={optionCount(choices, group, option)}
          canAdd={!option.soldOut && !isGroupFull(choices, group)}
          price={priceOf(option)}
          side={group.halfBasisPoints === undefined ? null : (sideOf(choices, group, option) ?? 'whole')}
          onChange={(count, side) => {
            if (count > 0 || !isAlwaysChosen) onChange(setOptionCount(choices, group, option, count, side));
          }}
        />
      ))}
    </fieldset>
  );
}
