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
  /** Rejects, or resolves with words, to say why the code did not work. */
  onCode: (code: string) => Promise<string | undefined>;
}

export function RedeemForm({ label, action, onCode }: RedeemFormProps): ReactNode {
  const t = useText(offersText);
  const errorText = useErrorText();
  const form = useForm({ code: '' }, { code: (code) => !toAscii(code) && t('offer.enterCode') });

  async function send({ code }: { code: string }): Promise<void> {
    const problem = await onCode(toAscii(code)).catch(errorText);
    if (problem) form.setErrors({ code: problem });
    else form.reset();
  }

  return (
    <form noValidate onSubmit={form.submit(send)}>
      <TextField
        {...form.field('code')}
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
