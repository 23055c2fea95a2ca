import type { ReactNode } from 'react';
import { MAX_NOTE_LENGTH, MAX_TABLEWARE } from '../../../domain/order/order';
import { TextArea } from '../../../ui/controls/field';
import { Stepper } from '../../../ui/controls/stepper';
import { Fold } from '../../../ui/display/fold';
import { Card, Muted, Row } from '../../../ui/display/layout';
import { useText } from '../../i18n/use-text';
import { checkoutStore } from '../../state/checkout/checkout-store';
import { useStore, useStorefront } from '../../state/context';
import checkoutText from '../../i18n/en/checkout.json';

export function NoteSection(): ReactNode {
  const t = useText(checkoutText);
  const store = checkoutStore(useStorefront());
  const { note, tablewareCount } = useStore(checkoutStore, (state) => state);
  const given = [note.trim(), tablewareCount > 0 && t('checkout.tablewareCount', { count: tablewareCount })].filter(
    Boolean,
  );
  return (
    <Card>
      <Fold
        title={t('checkout.forKitchen')}
        summary={given.join(' · ') || t('checkout.kitchenHint')}
        isWanted={given.length > 0}
      >
        <TextArea
          label={t('checkout.note')}
          rows={2}
          maxLength={MAX_NOTE_LENGTH}
          value={note}
          onChange={({ target }) => store.setState({ note: target.value })}
        />
        <Row justify="space-between">
          <div>
            {t('checkout.tableware')}
            <Muted>{t('checkout.tablewareHint')}</Muted>
          </div>
          <Stepper
            label={t('checkout.tableware')}
            decreaseLabel={t('checkout.fewerSets')}
            increaseLabel={t('checkout.moreSets')}
            value={tablewareCount}
            max={MAX_TABLEWARE}
            onChange={(count) => store.setState({ tablewareCount: count })}
          />
        </Row>
      </Fold>
    </Card>
  );
}
