import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { Notice } from '../../../ui/feedback/notice';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';

interface RetryNoticeProps {
  onRetry: () => void;
  otherAction?: ReactNode;
  children: ReactNode;
}

export function RetryNotice({ onRetry, otherAction, children }: RetryNoticeProps): ReactNode {
  const t = useText(shellText);
  const retry = (
    <>
      <Button variant="secondary" small onClick={() => onRetry()}>
        {t('shell.retry')}
      </Button>
      {otherAction}
    </>
  );
  return (
    <Notice tone="error" action={retry}>
      {children}
    </Notice>
  );
}
