import type { ReactNode } from 'react';
import { linePriceCents, type Cart, type CartLine, type ChosenOption } from '../../../domain/menu/cart';
import { choiceRows, choiceText, removalText } from '../../../domain/menu/choice-text';
import { formatCents } from '../../../domain/pricing/money';
import { Picture } from '../../../ui/display/picture';
import { Tag } from '../../../ui/display/tag';
import { useName } from '../../i18n/use-name';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import priceText from '../../i18n/en/price.json';
import styles from './order-lines.module.css';

/**
 * A line's add-ons, each with its own price for one unit of the dish, and its remarks. Fits inside a button.
 * `afterOption` goes under each add-on.
 */
export function LineDetails({
  line,
  afterOption,
}: {
  line: CartLine;
  afterOption?: (option: ChosenOption) => ReactNode;
}): ReactNode {
  const { locale } = useStorefrontIntl();
  return (
    <span className={styles.details}>
      {choiceRows(
        line,
        (option, index) => (
          <span key={index}>
            {choiceText(option, locale)}
            {option.count > 1 && ` ×${option.count}`}
            {option.priceCents > 0 && !option.isSize && ` +${formatCents(option.priceCents * option.count)}`}
            {afterOption?.(option)}
          </span>
        ),
        (option, index) => (
          <span key={index}>{removalText(option, locale)}</span>
        ),
      )}
      {line.remarks && <q>{line.remarks}</q>}
    </span>
  );
}

export function LineTotal({ line }: { line: CartLine }): ReactNode {
  const t = useText(priceText);
  if (line.invalid) return <Tag tone="error">{t('price.unavailable')}</Tag>;
  return <span className={styles.total}>{formatCents(linePriceCents(line))}</span>;
}

/** What was ordered, read-only. `faultOf` goes under a line that cannot be made. */
export function OrderLines({ lines, faultOf }: { lines: Cart; faultOf?: (line: CartLine) => ReactNode }): ReactNode {
  const nameOf = useName();
  const hasPictures = lines.some(({ dish }) => dish.pictureUrl);
  return (
    <ul className={styles.lines}>
      {lines.map((line, index) => (
        <li key={index}>
          {hasPictures && <Picture src={line.dish.pictureUrl} seed={line.dish.name} size={44} />}
          <div>
            <b>{`${line.count} × ${nameOf(line.dish)}`}</b>
            <LineDetails line={line} />
            {line.invalid && faultOf?.(line)}
          </div>
          <LineTotal line={line} />
        </li>
      ))}
    </ul>
  );
}
