import { useState, type ReactNode } from 'react';
import { flagInvalid } from '../../../domain/menu/cart';
import { formatCents } from '../../../domain/pricing/money';
import { subtotalProblem } from '../../../domain/pricing/order-limits';
import { Button } from '../../../ui/controls/button';
import { ProgressBar } from '../../../ui/feedback/progress-bar';
import { checkOrder, type OrderCheck } from '../../api/ordering/order-check';
import { useErrorToast } from '../../blocks/async/use-error-text';
import { useText } from '../../i18n/use-text';
import { changeCart } from '../../state/cart/cart';
import { useOrderDraft } from '../../state/cart/order-draft';
import { useStorefront } from '../../state/context';
import { explainRefusedTime } from '../../state/fulfilment/choose-fulfilment';
import { refreshMerchant } from '../../state/menu/merchant';
import { showToast } from '../../state/shell/feedback-store';
import { navigate } from '../../state/shell/route-store';
import cartText from '../../i18n/en/cart.json';
import styles from './cart.module.css';

export function CheckoutButton(): ReactNode {
  const storefront = useStorefront();
  const t = useText(cartText);
  const showError = useErrorToast();
  const draft = useOrderDraft('cart');
  const [isChecking, setIsChecking] = useState(false);
  const { cart, breakdown, orderType, merchant } = draft;
  const problem = subtotalProblem(breakdown.subtotalCents, orderType, merchant, draft.terms.delivery);
  const isEmpty = cart.length === 0;

  function label(): string {
    const say = (id: keyof typeof cartText, cents: number): string => t(id, { amount: formatCents(cents) });
    if (problem?.code === 'aboveMaximum') return say('cart.max', problem.maxCents);
    if (isEmpty) return say('cart.min', problem?.minCents ?? 0);
    return problem ? say('cart.need', problem.missingCents) : say('cart.checkout', breakdown.totalCents);
  }

  async function check(): Promise<OrderCheck> {
    if (cart.some((line) => line.invalid)) return { outcome: 'unavailable', gone: [] };
    return draft.when ? checkOrder(storefront.client, draft) : { outcome: 'ok' };
  }

  async function follow(result: OrderCheck): Promise<void> {
    if (result.outcome === 'ok') return navigate(storefront, '/checkout');
    if (result.outcome === 'closed') return explainRefusedTime(storefront, result.why);
    changeCart(storefront, (latest) => flagInvalid(latest, result.gone));
    // The menu on the screen is out of date, and this brings it.
    void refreshMerchant(storefront);
    showToast(storefront, { tone: 'info', text: t('cart.unavailable') });
  }

  function start(): void {
    setIsChecking(true);
    void check()
      .then(follow, showError)
      .finally(() => setIsChecking(false));
  }

  return (
    <div className={styles.checkout}>
      {!isEmpty && problem?.code === 'belowMinimum' && (
        <ProgressBar label={t('cart.progress')} value={breakdown.subtotalCents} max={problem.minCents} />
      )}
      <Button fullWidth disabled={isEmpty || !!problem} busy={isChecking} onClick={start}>
        {label()}
      </Button>
    </div>
  );
}
