import type { ReactNode } from 'react';
import { formatPhone } from '../../../domain/customer/phone-text';
import { isEmail, isPhone } from '../../../domain/customer/typed-input';
import { MAX_NAME_LENGTH, type Contact } from '../../../domain/order/order';
import { TextField } from '../../../ui/controls/field';
import type { Form } from '../../../ui/controls/use-form';
import { Fold } from '../../../ui/display/fold';
import { Card } from '../../../ui/display/layout';
import { useText } from '../../i18n/use-text';
import checkoutText from '../../i18n/en/checkout.json';
import styles from './checkout.module.css';

/** Folded for a customer whose details are known. */
export function ContactSection({ form, needsEmail }: { form: Form<Contact>; needsEmail: boolean }): ReactNode {
  const t = useText(checkoutText);
  const { name, phone, email } = form.values;
  const isKnown = name.trim() !== '' && isPhone(phone) && (email.trim() ? isEmail(email) : !needsEmail);
  const summary = [name, formatPhone(phone), email].filter(Boolean).join(' · ');
  return (
    <Card as="form" noValidate onSubmit={(event) => event.preventDefault()}>
      <Fold title={t('checkout.contact')} summary={summary} isHeld={!isKnown || (needsEmail && !/\S\s+\S/.test(name))}>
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
      </Fold>
    </Card>
  );
}
