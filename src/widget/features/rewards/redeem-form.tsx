import type { ReactNode } from 'react';
import { toAscii } from '../../../domain/customer/typed-input';
import { Button } from '../../../ui/controls/button';
import { TextField } from '../../../ui/controls/field';
import { useForm } from '../../../ui/controls/use-form';
import { useErrorText } from '../../blocks/async/use-error-text';
import offersText from '../../i18n/en/offers.json';
import { useText } from '../../i18n/use-text';

interface RedeemFormProps {
  label: string;
  action: string;
  /** The field's text, which is emptied once it has worked. */
  code: string;
  onType: (code: string) => void;
  /** Rejects, or resolves with words, to say why the code did not work. */
  onCode: (code: string) => Promise<string | undefined>;
}

export function RedeemForm({ label, action, code, onType, onCode }: RedeemFormProps): ReactNode {
  const t = useText(offersText);
  const errorText = useErrorText();
  const form = useForm({ code: '' });
  const field = form.field('code');

  async function send(): Promise<void> {
    const problem = toAscii(code) ? await onCode(toAscii(code)).catch(errorText) : t('offer.enterCode');
    if (problem) form.setErrors({ code: problem });
    else onType('');
  }

  return (
    <form noValidate onSubmit={form.submit(send)}>
      <TextField
        {...field}
        value={code}
        onChange={(event) => (field.onChange(event), onType(event.target.value))}
        data-stops-pay={code.trim() !== '' || undefined}
        label={label}
        maxLength={60}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        trailing={
          <Button type="submit" variant="ghost" small busy={form.busy}>
            {action}
          </Button>
        }
      />
    </form>
  );
}
