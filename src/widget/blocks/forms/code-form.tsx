import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import { RESEND_AFTER_MS, type LoginName } from '../../../domain/customer/account';
import { formatPhone } from '../../../domain/customer/phone-text';
import { isDigits, normalisePhone as withoutSpacing } from '../../../domain/customer/typed-input';
import { Button } from '../../../ui/controls/button';
import { Countdown } from '../../../ui/display/countdown';
import { TextField } from '../../../ui/controls/field';
import { Row } from '../../../ui/display/layout';
import { useForm } from '../../../ui/controls/use-form';
import { fetchCaptcha, sendCode, type CodePurpose } from '../../api/customers/auth';
import formText from '../../i18n/en/form.json';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { AccountForm } from './account-form';
import { LoginNameField, loginNameOf, useLoginNameCheck } from './login-name-field';
import { useErrorToast } from '../async/use-error-text';
import { useQuery } from '../async/use-query';

interface CodeFormProps {
  purpose: CodePurpose;
  kind?: LoginName['kind'];
  initialName?: string;
  /** Told what is typed, so that it can outlive this screen. */
  onName?: (text: string) => void;
  onCode: (loginName: string, code: string) => Promise<unknown>;
  footer?: ReactNode;
}

/** Proves a phone number or an email: first it sends a code, then it asks for it. */
export function CodeForm({ purpose, kind, initialName = '', onName, onCode, footer }: CodeFormProps): ReactNode {
  const t = useText(formText);
  const { client, element } = useStorefront();
  const { locale: language } = useStorefrontIntl();
  const showError = useErrorToast();
  const { data: captcha, reload: renewCaptcha } = useQuery('captcha', fetchCaptcha);
  // `to` is missing when the customer brought a code with them.
  const [sent, setSent] = useState<{ to?: string; canResend: boolean } | null>(null);
  const awaitsCode = (name: string): boolean => !!sent && (!sent.to || sent.to === loginNameOf(name));
  const checkCode = (text: string): string | false =>
    !isDigits(withoutSpacing(text)) && t(text ? 'form.digitsOnly' : 'form.enterCode');
  const form = useForm(
    { loginName: initialName, captcha: '', code: '' },
    {
      loginName: useLoginNameCheck(kind),
      captcha: (text, values) => captcha && !awaitsCode(values.loginName) && !text && t('form.enterCaptcha'),
      code: (text, values) => awaitsCode(values.loginName) && checkCode(text),
    },
  );
  const loginName = loginNameOf(form.values.loginName);
  const isSent = awaitsCode(loginName);
  const tellName = useEffectEvent((text: string) => onName?.(text));
  useEffect(() => tellName(loginName), [loginName]);
  const codeId = useId();
  const sentTo = sent?.canResend === false && sent.to;
  useEffect(() => {
    if (sentTo) element.shadowRoot?.getElementById(codeId)?.focus();
  }, [sentTo, element, codeId]);

  async function send(): Promise<void> {
    const answer = captcha && { captchaId: captcha.id, captcha: form.values.captcha };
    try {
      await sendCode(client, purpose, { loginName, language, ...answer });
      setSent({ to: loginName, canResend: false });
    } finally {
      // A captcha takes one answer. One that failed to load is asked for again too.
      if (captcha !== null) renewCaptcha();
      form.setValues({ captcha: '' });
    }
  }

  const resend = (
    <Button
      variant="ghost"
      small
      disabled={!sent?.canResend}
      onClick={() => (captcha || !sent?.to ? setSent(null) : send().catch(showError))}
    >
      {t('form.resend')}{' '}
      {!sent?.canResend && <Countdown ms={RESEND_AFTER_MS} onEnd={() => setSent({ to: loginName, canResend: true })} />}
    </Button>
  );
  return (
    <AccountForm
      form={form}
      submitLabel={t(isSent ? 'form.continue' : 'form.sendCode')}
      onSubmit={({ code }) => (isSent ? onCode(loginName, withoutSpacing(code)) : send())}
      footer={
        <>
          {!isSent && (
            <Button variant="link" onClick={() => setSent({ canResend: true })}>
              {t('form.haveCode')}
            </Button>
          )}
          {footer}
        </>
      }
    >
      <LoginNameField {...form.field('loginName')} kind={kind} />
      {captcha && !isSent && (
        <>
          <Row justify="space-between" wrap>
            <img src={captcha.pictureUrl} alt={t('form.captchaPicture')} width={160} height={56} />
            <Button variant="link" onClick={renewCaptcha}>
              {t('form.newCaptcha')}
            </Button>
          </Row>
          <TextField {...form.field('captcha')} label={t('form.captcha')} autoComplete="off" maxLength={20} />
        </>
      )}
      {isSent && (
        <TextField
          {...form.field('code')}
          label={t('form.code')}
          hint={sent?.to && t('form.sentTo', { loginName: formatPhone(loginName) })}
          autoComplete="one-time-code"
          inputMode="numeric"
          maxLength={20}
          id={codeId}
          trailing={resend}
        />
      )}
    </AccountForm>
  );
}
