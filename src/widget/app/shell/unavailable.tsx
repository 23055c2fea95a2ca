import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/feedback/empty-state';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import styles from './unavailable.module.css';

interface UnavailableProps {
  reason: 'shell.unavailable' | 'shell.noMerchant' | 'shell.crashed';
  onRetry: () => void;
}

/** The storefront cannot start. The element's children show again, which is where a site puts its phone number. */
export function Unavailable({ reason, onRetry }: UnavailableProps): ReactNode {
  const t = useText(shellText);
  const retry = <Button onClick={() => onRetry()}>{t('shell.retry')}</Button>;
  return (
    <div className={styles.unavailable}>
      <div role="alert">
        <EmptyState title={t('shell.unavailableTitle')} action={retry}>
          {t(reason)}
        </EmptyState>
      </div>
      <slot />
    </div>
  );
}
