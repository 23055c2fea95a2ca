import { Trash2 } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/feedback/dialog';
import { IconButton } from '../../../ui/controls/icon-button';
import savedText from '../../i18n/en/saved.json';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';

/** Asks first. `name` is what would go, as the customer knows it. */
export function DeleteButton({ name, onDelete }: { name: string; onDelete: () => void }): ReactNode {
  const t = useText(savedText);
  const shell = useText(shellText);
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const bin = useRef<HTMLButtonElement>(null);
  // The bin goes with what it deleted, so it leaves the focus with the page's title.
  useLayoutEffect(() => {
    const button = bin.current;
    return () => {
      if (!button || (button.getRootNode() as ShadowRoot).activeElement !== button) return;
      button.closest('[data-width]')?.querySelector('h2')?.focus({ preventScroll: true });
    };
  }, []);
  const footer = (
    <>
      <Button variant="secondary" onClick={close}>
        {shell('shell.cancel')}
      </Button>
      <Button variant="danger" onClick={() => (close(), onDelete())}>
        {t('saved.delete')}
      </Button>
    </>
  );
  return (
    <>
      <IconButton ref={bin} label={t('saved.deleteNamed', { name })} onClick={() => setAsking(true)}>
        <Trash2 />
      </IconButton>
      {isAsking && (
        <Dialog
          size="small"
          title={t('saved.confirm', { name })}
          closeLabel={shell('shell.close')}
          footer={footer}
          onClose={close}
        >
          {t('saved.forGood')}
        </Dialog>
      )}
    </>
  );
}
