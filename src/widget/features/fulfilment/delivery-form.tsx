import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { MAX_ADDRESS_NOTE_LENGTH, type Address } from '../../../domain/places/address';
import type { Destination, When } from '../../../domain/order/fulfilment';
import { formatCents } from '../../../domain/pricing/money';
import { splitName } from '../../../domain/order/order';
import { Muted, Stack } from '../../../ui/display/layout';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { useForm } from '../../../ui/controls/use-form';
import { ApiError, isAborted } from '../../api/client/api-error';
import { fetchLowestFeeCents } from '../../api/ordering/delivery';
import type { SavedAddress } from '../../api/customers/saved-addresses';
import { AddressNotes } from '../../blocks/address/address-notes';
import { AddressSearch } from '../../blocks/address/address-search';
import { onDemand } from '../../blocks/async/on-demand';
import { useAddressSearch } from '../../blocks/address/use-address-search';
import { useErrorText } from '../../blocks/async/use-error-text';
import { useQuery } from '../../blocks/async/use-query';
import deliveryText from '../../i18n/en/delivery.json';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { chooseDestination } from '../../state/fulfilment/delivery';
import { fulfilmentStore } from '../../state/fulfilment/fulfilment-store';
import { useMerchant } from '../../state/menu/merchant-store';
import { sessionStore } from '../../state/session/session-store';
import { RecipientFields, toContact, useRecipientForm } from './delivery-recipient';

const SavedAddressField = onDemand(
  async () => (await import('../../blocks/address/saved-address-field')).SavedAddressField,
  <Skeleton height={96} />,
);

interface DeliveryFormProps {
  /** For a submit button outside the form. */
  id: string;
  when: When | null;
  /** Called once the address is in range and saved. */
  onDone: () => void;
}

function toAddress({ address, lat, lon }: Destination): Address {
  return { text: address, lat, lon, street: '', city: '', state: '', zip: '', provider: '' };
}

export function DeliveryForm({ id, when, onDone }: DeliveryFormProps): ReactNode {
  const storefront = useStorefront();
  const merchant = useMerchant();
  const t = useText(deliveryText);
  const shell = useText(shellText);
  const errorText = useErrorText();
  const lowestFeeCents = useQuery('lowest fee', fetchLowestFeeCents).data;
  const [saved] = useState(() => fulfilmentStore(storefront).getState().destination);
  const isThirdParty = merchant.courier === 'thirdParty';
  const isLoggedIn = useStore(sessionStore, (state) => state.token !== '');
  const recipient = useRecipientForm();
  const notes = useForm({ floor: saved?.floor ?? '', accessCode: saved?.accessCode ?? '' });
  const search = useAddressSearch(saved && toAddress(saved), (unit) => notes.setValues({ floor: floorWith(unit) }));
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  /** An apartment typed into the address goes to the floor field, unless the customer has written something there. */
  function floorWith(unit = ''): string {
    const floor = notes.values.floor.trim();
    return (floor === saved?.floor ? unit || floor : floor || unit).slice(0, MAX_ADDRESS_NOTE_LENGTH);
  }

  function fillFrom({ floor, accessCode, contact: { name, phone, email } }: SavedAddress): void {
    notes.setValues({ floor, accessCode });
    recipient.setValues({ ...(name && splitName(name)), ...(phone && { phone }), ...(email && { email }) });
  }

  async function save(hasRecipient: boolean): Promise<void> {
    const found = await search.confirm();
    if (!hasRecipient) return;
    if (found) {
      const { text: address, lat, lon, unit } = found;
      const destination = { address, lat, lon, floor: floorWith(unit), accessCode: notes.values.accessCode.trim() };
      const request = { merchant, destination, when, contact: toContact(recipient.values), subtotalCents: 0 };
      try {
        if (await chooseDestination(storefront, request, () => isOpen.current)) return onDone();
        search.refuse(shell('notice.outOfRange'));
      } catch (error) {
        if (isAborted(error)) return;
        search.refuse((error instanceof ApiError && error.reply.message) || errorText(error));
      }
    }
    search.input.current?.focus();
  }

  function onSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    event.stopPropagation();
    void save(!isThirdParty || recipient.validate());
  }

  const fee = typeof lowestFeeCents === 'number' && (
    <Muted>{t('delivery.from', { amount: formatCents(lowestFeeCents) })}</Muted>
  );
  return (
    <Stack as="form" id={id} noValidate onSubmit={onSubmit}>
      {isThirdParty && <RecipientFields form={recipient} />}
      {isLoggedIn ? (
        <SavedAddressField search={search} note={fee} onPick={fillFrom} />
      ) : (
        <AddressSearch search={search} note={fee} />
      )}
      <AddressNotes form={notes} />
    </Stack>
  );
}
