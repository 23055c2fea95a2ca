import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/feedback/dialog';
import cartText from '../../i18n/en/cart.json';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { CartContents } from './cart-contents';
import { CheckoutButton } from './checkout-button';

export function CartDialog({ onClose, children }: { onClose: () => void; children?: ReactNode }): ReactNode {
  const t = useText(cartText);
  const shell = useText(shellText);
  return (
    <Dialog title={t('cart.title')} closeLabel={shell('shell.close')} footer={<CheckoutButton />} onClose={onClose}>
      <CartContents>{children}</CartContents>
    </Dialog>
  );
}
