import type { ReactNode } from 'react';
import { MAX_QUANTITY, type Side } from '../../../domain/menu/cart';
import type { MenuOption, OptionGroup } from '../../../domain/menu/menu';
import { Checkbox, Radio } from '../../../ui/controls/choice';
import { AvoidedWarning } from '../../blocks/order/avoided-warning';
import { DishTags } from '../../blocks/order/dish-tags';
import { QuantityStepper } from '../../blocks/order/quantity-stepper';
import { ServingTerms } from '../../blocks/order/served-hours';
import menuText from '../../i18n/en/menu.json';
import { useName } from '../../i18n/use-name';
import { useText } from '../../i18n/use-text';
import styles from './dish-dialog.module.css';
import { SidePicker } from './side-picker';
import { useSuitsOrder } from './use-suits-order';

interface OptionRowProps {
  name: string;
  control: OptionGroup['control'] | 'radio';
  option: MenuOption;
  count: number;
  canAdd: boolean;
  price: string;
  /** Null where the option cannot go on a half. */
  side: Side | 'whole' | null;
  onChange: (count: number, side?: Side) => void;
}

export function OptionRow({
  name,
  control,
  option,
  count,
  price,
  side,
  onChange,
  ...props
}: OptionRowProps): ReactNode {
  const t = useText(menuText);
  const label = useName()(option);
  const { soldOut, tags = [] } = option;
  const canAdd = useSuitsOrder(option) && props.canAdd;
  const trailing = soldOut ? t('menu.soldOut') : price;
  const hint = (
    <span className={styles.hint}>
      <DishTags tags={tags} />
      <ServingTerms dish={option} />
      <AvoidedWarning option={option} />
    </span>
  );

  if (control === 'stepper') {
    return (
      <div className={styles.stepperRow}>
        <span>
          {label} <small>{trailing}</small>
          <small>{hint}</small>
        </span>
        <QuantityStepper
          small
          name={`${label} ${trailing}`.trim()}
          value={count}
          max={canAdd ? MAX_QUANTITY : count}
          onChange={(next) => onChange(next)}
        />
      </div>
    );
  }

  const checked = count > 0;
  const choice = { name, label, hint, trailing, checked, disabled: !checked && !canAdd };
  const box =
    control === 'toggle' ? (
      <Checkbox {...choice} onChange={() => onChange(checked ? 0 : 1)} />
    ) : (
      // Choosing a chosen option again unselects it, for which a radio has no change event.
      <Radio
        {...choice}
        onChange={() => onChange(1)}
        onClick={() => checked && onChange(0)}
        onKeyUp={(event) => {
          if (event.key !== ' ' || !checked) return;
          event.preventDefault();
          onChange(0);
        }}
      />
    );
  if (!side) return box;
  return (
    <div className={styles.halvesRow}>
      {box}
      {checked && <SidePicker name={label} side={side} onChange={(next) => onChange(1, next)} />}
    </div>
  );
}
