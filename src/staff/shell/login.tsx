import { ChefHat } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/button';
import { TextField } from '../../ui/controls/field';
import { Card, Muted, Stack } from '../../ui/display/layout';
import { Notice } from '../../ui/feedback/notice';
import { CODE } from '../../wire/envelope';
import styles from './app.module.css';
import { useKitchen, useKitchenState } from '../kitchen/kitchen';
import { LanguageButton } from './language-button';
import { codeOf } from './send-call';
import { errorText, useText } from './text';
import { useSound } from '../kitchen/orders/use-sound';

/** A tablet that the service logged out must not just fall silent. */
function LoggedOutAlarm(): ReactNode {
  const t = useText();
  useSound('lost');
  return <Notice tone="error">{t('login.ended')}</Notice>;
}

export function Login(): ReactNode {
  const { name, logIn } = useKitchen();
  const t = useText();
  const wasLoggedOut = useKitchenState(({ connection }) => connection === 'lost');
  const [password, setPassword] = useState('');
  const [problem, setProblem] = useState('');
  const [isBusy, setIsBusy] = useState(false);

  async function submit(): Promise<void> {
    if (!password.trim()) return setProblem(t('login.empty'));
    setIsBusy(true);
    try {
      await logIn(password);
    } catch (error) {
      setProblem(codeOf(error) === CODE.refused ? t('login.wrong') : errorText(t, error));
      setIsBusy(false);
    }
  }

  return (
    <main>
      <Stack gap={12} className={styles.login}>
        <ChefHat />
        <h1>{name}</h1>
        {wasLoggedOut ? <LoggedOutAlarm /> : <Muted>{t('login.intro')}</Muted>}
        <Card
          as="form"
          onSubmit={(event) => {
            event.preventDefault();
            void submit();
          }}
        >
          <TextField
            label={t('login.password')}
            type="password"
            autoComplete="current-password"
            value={password}
            error={problem}
            onChange={(event) => setPassword(event.target.value)}
          />
          <Button type="submit" busy={isBusy}>
            {t('login.submit')}
          </Button>
        </Card>
        <LanguageButton />
      </Stack>
    </main>
  );
}
