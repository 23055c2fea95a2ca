import { useEffect, type ReactNode } from 'react';
import { Spinner } from '../../../ui/feedback/spinner';
import { Toast } from '../../../ui/feedback/toast';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { feedbackStore } from '../../state/shell/feedback-store';
import styles from './feedback.module.css';

const TOAST_MS = 5000;

export function useToastTimeout(): void {
  const storefront = useStorefront();
  useEffect(() => {
    const store = feedbackStore(storefront);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const clearToast = (): void => store.setState({ toast: null });
    const stop = store.subscribe(({ toast }, before) => {
      if (toast === before.toast) return;
      clearTimeout(timer);
      if (toast) timer = setTimeout(clearToast, TOAST_MS);
    });
    return () => {
      clearToast();
      stop();
    };
  }, [storefront]);
}

/** The toast, and the Loading overlay, which covers the element and nothing else of the host's page. */
export function Feedback(): ReactNode {
  const t = useText(shellText);
  const toast = useStore(feedbackStore, (state) => state.toast);
  const isBusy = useStore(feedbackStore, (state) => state.busyCount > 0);
  const text = toast && ('text' in toast ? toast.text : t(`notice.${toast.code}`));
  return (
    <>
      {isBusy && (
        <div className={styles.overlay}>
          <p role="status">
            <Spinner />
            {t('shell.loading')}
          </p>
        </div>
      )}
      <Toast messages={text ? [{ id: text, text, tone: toast?.tone }] : []} />
    </>
  );
}
