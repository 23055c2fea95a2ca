import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { lineKey, MAX_QUANTITY, replaceLine, type CartLine } from '../../../domain/menu/cart';
import { IconButton } from '../../../ui/controls/icon-button';
import { Picture } from '../../../ui/display/picture';
import { VisuallyHidden } from '../../../ui/display/visually-hidden';
import { AvoidedWarning } from '../../blocks/order/avoided-warning';
import { LineFault } from '../../blocks/order/line-fault';
import { LineDetails, LineTotal } from '../../blocks/order/order-lines';
import { QuantityStepper } from '../../blocks/order/quantity-stepper';
import { useText } from '../../i18n/use-text';
import { changeCart } from '../../state/cart/cart';
import { useStorefront } from '../../state/context';
import { editLine } from '../../state/menu/open-dish';
import { useName } from '../../i18n/use-name';
import cartText from '../../i18n/en/cart.json';
import dishText from '../../i18n/en/dish.json';
import styles from './cart.module.css';

export function CartRow({ line }: { line: CartLine }): ReactNode {
  const storefront = useStorefront();
  const t = useText(cartText);
  const dish = useText(dishText);
  const nameOf = useName();
  const { pictureUrl } = line.dish;
  const name = nameOf(line.dish);
  const setCount = (count: number): void =>
    changeCart(storefront, (cart) => replaceLine(cart, lineKey(line), { ...line, count }));

  return (
    <li className={styles.line}>
      <button type="button" disabled={line.invalid} onClick={() => editLine(storefront, line)}>
        {pictureUrl && <Picture src={pictureUrl} seed={line.dish.name} size={48} />}
        <span>
          <VisuallyHidden>{t('cart.edit')}</VisuallyHidden> <b>{name}</b>{' '}
          <LineDetails line={line} afterOption={(option) => <AvoidedWarning option={option} />} />{' '}
          <LineTotal line={line} />
        </span>
      </button>
      {line.invalid ? (
        <IconButton label={dish('dish.remove', { name })} onClick={() => setCount(0)}>
          <Trash2 />
        </IconButton>
      ) : (
        <QuantityStepper small removable name={name} value={line.count} max={MAX_QUANTITY} onChange={setCount} />
      )}
      {line.invalid && <LineFault line={line} />}
    </li>
  );
}
