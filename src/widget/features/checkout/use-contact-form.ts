import { useEffect, useEffectEvent } from 'react';
import { isEmail, isPhone, normaliseEmail, normalisePhone } from '../../../domain/customer/typed-input';
import type { Contact } from '../../../domain/order/order';
import { useForm, type Form } from '../../../ui/controls/use-form';
import { useText } from '../../i18n/use-text';
import { checkoutStore } from '../../state/checkout/checkout-store';
import { contactStore } from '../../state/checkout/contact-store';
import { useStorefront } from '../../state/context';
import checkoutText from '../../i18n/en/checkout.json';

export function tidyContact({ name, phone, email }: Contact): Contact {
  return { name: name.trim(), phone: normalisePhone(phone), email: normaliseEmail(email) };
}

/** It follows the saved contact, which other screens and tabs also write. A courier needs more than the restaurant. */
export function useContactForm(isByCourier: boolean): Form<Contact> {
  const t = useText(checkoutText);
  const storefront = useStorefront();
  const store = contactStore(storefront);
  const form = useForm(store.getState(), {
    name(name) {
      if (!name.trim()) return t('checkout.nameMissing');
      return isByCourier && !/\S\s+\S/.test(name) && t('checkout.lastNameMissing');
    },
    phone: (phone) => (phone.trim() ? !isPhone(phone) && t('checkout.phoneWrong') : t('checkout.phoneMissing')),
    email: (email) =>
      email.trim() ? !isEmail(email) && t('checkout.emailWrong') : isByCourier && t('checkout.emailMissing'),
  });
  const follow = useEffectEvent((contact: Contact) => form.setValues(contact));
  useEffect(() => store.subscribe((contact) => follow(contact)), [store]);
  return {
    ...form,
    field: (name) => ({
      ...form.field(name),
      onChange({ target }) {
        store.setState({ [name]: target.value });
        checkoutStore(storefront).setState({ isContactTyped: true });
      },
    }),
  };
}
