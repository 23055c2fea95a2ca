import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH, type Contact } from '../../../domain/order/order';
import { TextField } from '../../../ui/controls/field';
import { Card } from '../../../ui/display/layout';
import type { Form } from '../../../ui/controls/use-form';
import checkoutText from '../../i18n/en/checkout.json';
import { useText } from '../../i18n/use-text';
import styles from './checkout.module.css';

export function ContactSection({ form, needsEmail }: { form: Form<Contact>; needsEmail: boolean }): ReactNode {
  const t = useText(checkoutText);
  return (
    <Card as="form" noValidate onSubmit={(event) => event.preventDefault()}>
      <h3>{t('checkout.contact')}</h3>
      <TextField {...form.field('name')} label={t('checkout.name')} autoComplete="name" maxLength={MAX_NAME_LENGTH} />
      <div className={styles.pair}>
        <TextField {...form.field('phone')} label={t('checkout.phone')} type="tel" autoComplete="tel" />
        <TextField
          {...form.field('email')}
          label={t(needsEmail ? 'checkout.email' : 'checkout.emailOptional')}
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
        />
      </div>
    </Card>
  );
}
