import type { ReactNode } from 'react';
import { readLoginName, type LoginName } from '../../../domain/customer/account';
import { TextField } from '../../../ui/controls/field';
import type { FieldBinding } from '../../../ui/controls/use-form';
import formText from '../../i18n/en/form.json';
import { useText } from '../../i18n/use-text';

/** A validator. With no `kind`, a phone number or an email will do. */
export function useLoginNameCheck(kind?: LoginName['kind']): (text: string) => string | false {
  const t = useText(formText);
  return (text) => {
    const name = readLoginName(text);
    return (!name || name.kind !== (kind ?? name.kind)) && t(kind ? `form.${kind}Invalid` : 'form.unknownLogin');
  };
}

/** The one spelling of a name that has passed its check. */
export function loginNameOf(text: string): string {
  return readLoginName(text)?.value ?? text;
}

export function LoginNameField({ kind, ...field }: FieldBinding & { kind?: LoginName['kind'] }): ReactNode {
  const t = useText(formText);
  const isPhone = kind === 'phone';
  return (
    <TextField
      {...field}
      label={t(`form.${kind ?? 'loginName'}`)}
      autoComplete={isPhone ? 'tel' : (kind ?? 'username')}
      inputMode={isPhone ? 'tel' : 'email'}
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}
