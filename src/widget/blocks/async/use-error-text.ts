import { useCallback } from 'react';
import { ApiError, isAborted, isLoginExpired, isRefusal } from '../../api/client/api-error';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { showToast } from '../../state/shell/feedback-store';

/** Words for a failed call: the service's own for a refusal, ours for anything else. */
export function useErrorText(): (error: unknown) => string {
  const t = useText(shellText);
  return useCallback(
    (error) => {
      if (isRefusal(error) && error.reply.message) return error.reply.message;
      const isOffline = error instanceof ApiError && (error.kind === 'network' || error.kind === 'timeout');
      return t(isOffline ? 'error.offline' : 'error.failed');
    },
    [t],
  );
}

/** For a failed action that has no place of its own to show an error. An expired login has its own toast already. */
export function useErrorToast(): (error: unknown) => void {
  const storefront = useStorefront();
  const errorText = useErrorText();
  return useCallback(
    (error) => {
      if (!isAborted(error) && !isLoginExpired(error)) showToast(storefront, { tone: 'error', text: errorText(error) });
    },
    [storefront, errorText],
  );
}
