import type { ReactNode } from 'react';
import type { CartLine } from '../../../domain/menu/cart';
import { Button } from '../../../ui/controls/button';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { editLine } from '../../state/menu/open-dish';
import { useWhyText } from '../async/use-why-text';
import { useName } from '../../i18n/use-name';

import priceText from '../../i18n/en/price.json';
import styles from './order-lines.module.css';

/** These can be mended in the dish's dialog, by other options, another time or another order type. */
const MENDABLE = [
  'optionSoldOut',
  'optionGone',
  'tooFewChoices',
  'tooManyChoices',
  'notServed',
  'needsNotice',
  'pickupOnly',
  'deliveryOnly',
];

/** Why a line cannot be made, and the way to mend it. */
export function LineFault({ line }: { line: CartLine }): ReactNode {
  const storefront = useStorefront();
  const t = useText(priceText);
  const nameOf = useName();
  const text = useWhyText()(line.fault);
  if (!text) return null;
  return (
    <p className={styles.fault}>
      <span>{text}</span>{' '}
      {MENDABLE.includes(line.fault?.reason ?? '') && (
        <Button
          variant="link"
          aria-label={t('price.changeNamed', { name: nameOf(line.dish) })}
          onClick={() => editLine(storefront, line)}
        >
          {t('price.change')}
        </Button>
      )}
    </p>
  );
}
