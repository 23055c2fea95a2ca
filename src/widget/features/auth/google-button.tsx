import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { googleLogin } from '../../api/customers/auth';
import { RetryNotice } from '../../blocks/async/retry-notice';
import { useErrorToast } from '../../blocks/async/use-error-text';
import { useQuery } from '../../blocks/async/use-query';
import authText from '../../i18n/en/auth.json';
import { useText } from '../../i18n/use-text';
import { loadGoogleSignIn } from '../../platform/google-sign-in';
import { useStorefront } from '../../state/context';
import type { AuthFlow } from './auth-flow';

/** Google styles its button from the page's head, so it is drawn outside the shadow root and shown through a slot. */
export function GoogleButton({ clientId, flow }: { clientId: string; flow: AuthFlow }): ReactNode {
  const { element } = useStorefront();
  const t = useText(authText);
  const showError = useErrorToast();
  const { data: google, error, reload } = useQuery('google', loadGoogleSignIn);
  const { client, language } = flow;
  const signIn = useEffectEvent((idToken: string) => {
    googleLogin(client, idToken, language).then(flow.finish, showError);
  });

  useEffect(() => {
    const holder = document.createElement('div');
    if (google) {
      holder.slot = 'google';
      holder.style.justifySelf = 'center';
      element.append(holder);
      google.initialize({ client_id: clientId, callback: ({ credential }) => signIn(credential) });
      google.renderButton(holder, { size: 'large', width: 280, locale: language });
    }
    return () => holder.remove();
  }, [google, element, clientId, language]);

  if (error) return <RetryNotice onRetry={reload}>{t('auth.googleFailed')}</RetryNotice>;
  return (
    <slot name="google">
      <Skeleton height={44} />
    </slot>
  );
}
