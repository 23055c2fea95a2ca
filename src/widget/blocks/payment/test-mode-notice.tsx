import type { ReactNode } from 'react';
import { Notice } from '../../../ui/feedback/notice';
import cardText from '../../i18n/en/card-form.json';
import { useText } from '../../i18n/use-text';
import { useSettings } from '../../state/menu/merchant-store';

/** Says that no money moves, where that is so. */
export function TestModeNotice(): ReactNode {
  const t = useText(cardText);
  const { payment } = useSettings();
  const isTest = payment?.provider === 'test' || payment?.publishableKey.startsWith('pk_test_');
  return isTest && <Notice>{t('cardForm.testMode')}</Notice>;
}
