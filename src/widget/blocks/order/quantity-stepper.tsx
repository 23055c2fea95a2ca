import type { ReactNode } from 'react';
import { Stepper } from '../../../ui/controls/stepper';
import dishText from '../../i18n/en/dish.json';
import { useText } from '../../i18n/use-text';

interface QuantityStepperProps {
  /** What is being counted. */
  name: string;
  value: number;
  min?: number;
  max: number;
  small?: boolean;
  /** Minus becomes a bin at one. */
  removable?: boolean;
  onChange: (value: number) => void;
}

export function QuantityStepper({ name, removable, ...stepper }: QuantityStepperProps): ReactNode {
  const t = useText(dishText);
  return (
    <Stepper
      {...stepper}
      label={t('dish.quantity', { name })}
      increaseLabel={t('dish.more', { name })}
      decreaseLabel={t('dish.less', { name })}
      removeLabel={removable ? t('dish.remove', { name }) : undefined}
    />
  );
}
