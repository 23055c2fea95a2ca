import type { ReactNode } from 'react';
import { MAX_NOTE_LENGTH, MAX_TABLEWARE } from '../../../domain/order/order';
import { TextArea } from '../../../ui/controls/field';
import { Card, Muted, Row } from '../../../ui/display/layout';
import { Stepper } from '../../../ui/controls/stepper';
import checkoutText from '../../i18n/en/checkout.json';
import { useText } from '../../i18n/use-text';
import { checkoutStore } from '../../state/checkout/checkout-store';
import { useStore, useStorefront } from '../../state/context';

export function NoteSection(): ReactNode {
  const t = useText(checkoutText);
  const store = checkoutStore(useStorefront());
  const { note, tablewareCount } = useStore(checkoutStore, (state) => state);
  return (
    <Card>
      <h3>{t('checkout.forKitchen')}</h3>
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
    </Card>
  );
}
