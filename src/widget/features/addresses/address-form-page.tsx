import type { ReactNode } from 'react';
import { MAX_ADDRESS_NOTE_LENGTH } from '../../../domain/places/address';
import { MAX_NAME_LENGTH } from '../../../domain/order/order';
import { isEmail, isPhone, normaliseEmail, normalisePhone } from '../../../domain/customer/typed-input';
import { TextField } from '../../../ui/controls/field';
import { Columns } from '../../../ui/display/layout';
import { useForm } from '../../../ui/controls/use-form';
import { fetchAddresses, saveAddress, type SavedAddress } from '../../api/customers/saved-addresses';
import { AddressNotes } from '../../blocks/address/address-notes';
import { AddressSearch } from '../../blocks/address/address-search';
import { returnRoute } from '../../blocks/navigation/return-route';
import { SavedForm, SavedFormPage } from '../../blocks/forms/saved-form';
import { useAddressSearch } from '../../blocks/address/use-address-search';
import { useQuery } from '../../blocks/async/use-query';
import deliveryText from '../../i18n/en/delivery.json';
import savedText from '../../i18n/en/saved.json';
import { useText } from '../../i18n/use-text';
import { NO_CONTACT } from '../../state/checkout/contact-store';
import { useStorefront } from '../../state/context';
import { openDialog } from '../../state/shell/dialog-store';
import { knownPlace } from '../../state/fulfilment/saved-address';
import { justSavedStore, unconfirmedTimeStore } from '../../state/session/just-saved-store';
import { navigate, type ScreenProps } from '../../state/shell/route-store';

const TEXT = { ...deliveryText, ...savedText };

function AddressForm({ saved, onSaved }: { saved?: SavedAddress; onSaved: (id: string) => void }): ReactNode {
  const t = useText(TEXT);
  const { client } = useStorefront();
  const notes = useForm({ floor: saved?.floor ?? '', accessCode: saved?.accessCode ?? '' });
  const contact = useForm(saved?.contact ?? NO_CONTACT, {
    phone: (text) => !!text.trim() && !isPhone(text) && t('delivery.phoneInvalid'),
    email: (text) => !!text.trim() && !isEmail(text) && t('delivery.emailInvalid'),
  });
  const floorWith = (unit = ''): string => (notes.values.floor.trim() || unit).slice(0, MAX_ADDRESS_NOTE_LENGTH);
  const onUnit = (unit: string): void => notes.setValues({ floor: floorWith(unit) });
  const search = useAddressSearch(saved ? knownPlace(saved) : null, onUnit, saved?.place.text);

  async function save(isDefault: boolean): Promise<void> {
    const place = await search.confirm();
    const isValid = contact.validate();
    if (!place) return search.input.current?.focus();
    if (!isValid) return;
    const { name, phone, email } = contact.values;
    const id = await saveAddress(client, {
      id: saved?.id ?? '',
      place,
      floor: floorWith(place.unit),
      accessCode: notes.values.accessCode.trim(),
      contact: { name: name.trim(), phone: normalisePhone(phone), email: normaliseEmail(email) },
      isDefault,
    });
    onSaved(id);
  }

  const placeholder = t('delivery.optional');
  return (
    <SavedForm wasDefault={saved?.isDefault} onSave={save}>
      <AddressSearch search={search} />
      <AddressNotes form={notes} />
      <Columns>
        <TextField
          {...contact.field('name')}
          label={t('addresses.name')}
          placeholder={placeholder}
          autoComplete="name"
          maxLength={MAX_NAME_LENGTH}
        />
        <TextField
          {...contact.field('phone')}
          label={t('delivery.phone')}
          placeholder={placeholder}
          type="tel"
          autoComplete="tel"
        />
      </Columns>
      <TextField
        {...contact.field('email')}
        label={t('delivery.email')}
        placeholder={placeholder}
        inputMode="email"
        autoComplete="email"
      />
    </SavedForm>
  );
}

export function AddressFormPage({ params: { id }, query }: ScreenProps): ReactNode {
  const t = useText(savedText);
  const storefront = useStorefront();
  const addresses = useQuery(id ?? '', async (client) => (id ? fetchAddresses(client) : []));

  /** Only the Delivery Details dialog sends anyone here with a way back, so it opens again. */
  function leave(addressId = ''): void {
    const route = returnRoute(query);
    navigate(storefront, route ?? '/address');
    if (!route) return;
    justSavedStore(storefront).setState({ addressId });
    const startAt = unconfirmedTimeStore(storefront).getState().when;
    openDialog(storefront, { kind: 'orderDetails', orderType: 'delivery', startAt });
  }

  return (
    <SavedFormPage
      title={t(id ? 'addresses.edit' : 'addresses.add')}
      query={addresses}
      id={id}
      listRoute="/address"
      onBack={() => leave()}
    >
      {(saved) => <AddressForm key={id} saved={saved} onSaved={leave} />}
    </SavedFormPage>
  );
}
