import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPhone } from '../../../domain/customer/phone-text';
import { Muted } from '../../../ui/display/layout';
import { deleteAddress, fetchAddresses, saveAddress } from '../../api/customers/saved-addresses';
import { SavedActions } from '../../blocks/forms/saved-actions';
import { SavedListPage } from '../../blocks/forms/saved-list-page';
import { useChange } from '../../blocks/async/use-change';
import { useQuery } from '../../blocks/async/use-query';
import savedText from '../../i18n/en/saved.json';
import { useText } from '../../i18n/use-text';

export function AddressesPage(): ReactNode {
  const t = useText(savedText);
  const query = useQuery('addresses', fetchAddresses);
  const change = useChange(query.reload);
  return (
    <SavedListPage
      title={t('addresses.title')}
      query={query}
      empty={{ icon: <MapPin />, text: t('addresses.empty') }}
      add={{ label: t('addresses.add'), route: '/addAddress' }}
    >
      {(address) => (
        <>
          <div>
            <b>{address.place.text}</b>
            <Muted>
              {[address.floor, address.contact.name, formatPhone(address.contact.phone)].filter(Boolean).join(' · ')}
            </Muted>
          </div>
          <SavedActions
            name={address.place.text}
            defaultTag={address.isDefault && t('addresses.default')}
            editRoute={`/editAddress/${encodeURIComponent(address.id)}`}
            onMakeDefault={() => change((client) => saveAddress(client, { ...address, isDefault: true }))}
            onDelete={() => change((client) => deleteAddress(client, address.id))}
          />
        </>
      )}
    </SavedListPage>
  );
}
