import { useEffect, useState, type ReactNode } from 'react';
import { centsOf, formatCents, parseDollars, type Amount } from '../../../domain/pricing/money';
import { TextField } from '../../../ui/controls/field';
import { Card } from '../../../ui/display/layout';
import { SegmentedControl } from '../../../ui/controls/segmented-control';
import { fetchTipPresets } from '../../api/loyalty/offers';
import { useQuery } from '../../blocks/async/use-query';
import offersText from '../../i18n/en/offers.json';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { extrasStore } from '../../state/cart/extras-store';
import { useOrderDraft } from '../../state/cart/order-draft';
import { amountText } from './amount-text';
import styles from './offers.module.css';

/** Guards against a slip of the finger, such as 2000 for 20.00. */
const MAX_TIP_CENTS = 100_000;

function readTip(text: string): number | null {
  const cents = text.trim() ? parseDollars(text) : 0;
  return cents !== null && cents <= MAX_TIP_CENTS ? cents : null;
}

/** A preset is kept as a percent, so it follows the cart. With no presets there is no tipping. */
export function TipSection(): ReactNode {
  const t = useText(offersText);
  const store = extrasStore(useStorefront());
  const { merchant, orderType, breakdown } = useOrderDraft('checkout');
  const tip = useStore(extrasStore, (state) => state.tip);
  const { data: presets } = useQuery(merchant.id, (client) => fetchTipPresets(client, merchant.id));
  const [typed, setTyped] = useState('');
  const setTip = (amount: Amount | null): void => store.setState({ tip: amount });
  const percent = (basisPoints: number): Amount => ({ kind: 'percent', basisPoints });

  const isWithdrawn = presets && tip && (tip.kind === 'percent' ? !presets.includes(tip.basisPoints) : !presets[0]);
  useEffect(() => {
    if (isWithdrawn) store.setState({ tip: null });
  }, [isWithdrawn, store]);

  function type(text: string): void {
    setTyped(text);
    setTip({ kind: 'fixed', cents: readTip(text) ?? 0 });
  }

  // A saved tip is in the total, so it can be changed even when the presets did not arrive.
  if (!presets?.length && !tip) return null;
  const title = t(orderType === 'delivery' ? 'tip.driver' : 'tip.staff');
  const options = (presets ?? []).map((basisPoints) => ({
    value: String(basisPoints),
    label: amountText(percent(basisPoints)),
    hint: formatCents(centsOf(percent(basisPoints), breakdown.subtotalCents)),
  }));
  return (
    <Card as="section" gap={12}>
      <h3>{title}</h3>
      <SegmentedControl
        fullWidth
        className={styles.tips}
        label={title}
        options={[{ value: 'none', label: t('tip.none') }, ...options, { value: 'other', label: t('tip.other') }]}
        value={tip ? (tip.kind === 'fixed' ? 'other' : String(tip.basisPoints)) : 'none'}
        onChange={(value) => (value === 'other' ? type(typed) : setTip(value === 'none' ? null : percent(+value)))}
      />
      {tip?.kind === 'fixed' && (
        <TextField
          label={t('tip.amount')}
          inputMode="decimal"
          autoComplete="off"
          // After a reload, or a change in another tab, the saved amount is the one to show.
          value={(readTip(typed) ?? 0) === tip.cents ? typed : formatCents(tip.cents).slice(1)}
          error={readTip(typed) === null && t('tip.invalid', { max: formatCents(MAX_TIP_CENTS) })}
          onChange={({ target }) => type(target.value)}
        />
      )}
    </Card>
  );
}
