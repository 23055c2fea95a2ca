import type { ReactNode } from 'react';
import { MAX_QUANTITY } from '../../../domain/menu/cart';
import type { MenuOption, OptionGroup } from '../../../domain/menu/menu';
import { formatCents } from '../../../domain/pricing/money';
import { Checkbox, Radio } from '../../../ui/controls/choice';
import { QuantityStepper } from '../../blocks/order/quantity-stepper';
import menuText from '../../i18n/en/menu.json';
import { useText } from '../../i18n/use-text';
import styles from './dish-dialog.module.css';

interface OptionRowProps {
  name: string;
  control: OptionGroup['control'] | 'radio';
  option: MenuOption;
  count: number;
  canAdd: boolean;
  onChange: (count: number) => void;
}

export function OptionRow({ name, control, option, count, canAdd, onChange }: OptionRowProps): ReactNode {
  const t = useText(menuText);
  const { priceCents, soldOut } = option;
  const surcharge = priceCents === 0 ? '' : (priceCents > 0 ? '+' : '') + formatCents(priceCents);
  const trailing = soldOut ? t('menu.soldOut') : surcharge;

  if (control === 'stepper') {
    return (
      <div className={styles.stepperRow}>
        <span>
          {option.name} <small>{trailing}</small>
        </span>
        <QuantityStepper
          small
          name={`${option.name} ${trailing}`.trim()}
          value={count}
          max={canAdd ? MAX_QUANTITY : count}
          onChange={onChange}
        />
      </div>
    );
  }

  const checked = count > 0;
  const choice = { name, label: option.name, trailing, checked, disabled: !checked && !canAdd };
  if (control === 'toggle') return <Checkbox {...choice} onChange={() => onChange(checked ? 0 : 1)} />;
  // Choosing a chosen option again unselects it, for which a radio has no change event.
  return (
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
}
