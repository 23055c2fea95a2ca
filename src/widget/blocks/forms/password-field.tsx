import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { TextField, type TextFieldProps } from '../../../ui/controls/field';
import { useText } from '../../i18n/use-text';
import formText from '../../i18n/en/form.json';

export function PasswordField(props: TextFieldProps): ReactNode {
  const t = useText(formText);
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button variant="ghost" small onClick={() => setShown(!isShown)}>
      {t(isShown ? 'form.hide' : 'form.show')}
    </Button>
  );
  return (
    <TextField
      type={isShown ? 'text' : 'password'}
      autoComplete="current-password"
      autoCapitalize="none"
      spellCheck={false}
      trailing={toggle}
      {...props}
    />
  );
}
