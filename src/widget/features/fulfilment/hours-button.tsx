import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import hoursText from '../../i18n/en/hours.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { openDialog } from '../../state/shell/dialog-store';

export function HoursButton(): ReactNode {
  const storefront = useStorefront();
  const t = useText(hoursText);
  return (
    <Button variant="link" aria-haspopup="dialog" onClick={() => openDialog(storefront, { kind: 'hours' })}>
      {t('hours.open')}
    </Button>
  );
}
