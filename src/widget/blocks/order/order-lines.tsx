import type { ReactNode } from 'react';
import { linePriceCents, type Cart, type CartLine } from '../../../domain/menu/cart';
import { formatCents } from '../../../domain/pricing/money';
import { Picture } from '../../../ui/display/picture';
import { Tag } from '../../../ui/display/tag';
import priceText from '../../i18n/en/price.json';
import { useText } from '../../i18n/use-text';
import { useName } from '../../i18n/use-name';
import styles from './order-lines.module.css';

/** A line's add-ons, each with its own price for one unit of the dish, and its remarks. Fits inside a button. */
export function LineDetails({ line }: { line: CartLine }): ReactNode {
  return (
    <span className={styles.details}>
      {line.options.map(({ name, count, priceCents }, index) => (
        <span key={index}>
          {name}
          {count > 1 && ` ×${count}`}
          {priceCents > 0 && ` +${formatCents(priceCents * count)}`}
        </span>
      ))}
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
