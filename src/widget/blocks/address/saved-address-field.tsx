import { MapPin } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { AddressTies } from '../../../domain/order/fulfilment';
import type { Address } from '../../../domain/places/address';
import { Button } from '../../../ui/controls/button';
import { TextField } from '../../../ui/controls/field';
import { Stack } from '../../../ui/display/layout';
import { List, ListRow } from '../../../ui/display/list';
import { Tag } from '../../../ui/display/tag';
import { Dialog } from '../../../ui/feedback/dialog';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { Skeleton } from '../../../ui/feedback/skeleton';
import { fetchAddresses, type SavedAddress } from '../../api/customers/saved-addresses';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { locateSaved, tiesTo } from '../../state/fulfilment/saved-address';
import { justSavedStore } from '../../state/session/just-saved-store';
import { QueryView } from '../async/query-view';
import { useQuery } from '../async/use-query';
import { leaveFor } from '../navigation/return-route';
import type { AddressSearchState } from './use-address-search';
import addressText from '../../i18n/en/address.json';
import savedText from '../../i18n/en/saved.json';
import shellText from '../../i18n/en/shell.json';

const TEXT = { ...addressText, ...savedText, ...shellText };

export interface SavedAddressFieldProps {
  search: AddressSearchState;
  /** Under the field. */
  note?: ReactNode;
  /** Fills the form. */
  onPick: (address: SavedAddress, place: Promise<Address | null>, ties: AddressTies) => void;
}

/** A logged-in customer's delivery address: read-only, and changed by choosing among those they have saved. */
export function SavedAddressField({ search, note, onPick }: SavedAddressFieldProps): ReactNode {
  const storefront = useStorefront();
  const t = useText(TEXT);
  const query = useQuery('addresses', fetchAddresses);
  const [isChoosing, setChoosing] = useState(false);
  const { text, error, input } = search;

  const pick = (address: SavedAddress): void =>
    onPick(address, locateSaved(storefront, address), tiesTo(address, query.data ?? []));

  const preselect = useEffectEvent((addresses: SavedAddress[]) => {
    const { addressId } = justSavedStore(storefront).getState();
    justSavedStore(storefront).setState({ addressId: '' });
    const address = addresses.find((each) => (addressId ? each.id === addressId : !text && each.isDefault));
    if (address) pick(address);
  });
  useEffect(() => query.data && preselect(query.data), [query.data]);

  const change = (
    <Button small variant="ghost" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
      {t('addresses.change')}
    </Button>
  );
  const add = <Button onClick={() => leaveFor(storefront, '/addAddress')}>{t('addresses.add')}</Button>;
  const row = (address: SavedAddress): ReactNode => (
    <ListRow
      key={address.id}
      leading={<MapPin />}
      title={address.place.text}
      detail={address.floor}
      trailing={address.isDefault && <Tag tone="accent">{t('addresses.default')}</Tag>}
      onClick={() => (pick(address), setChoosing(false))}
    />
  );
  return (
    <Stack gap={8}>
      <TextField
        ref={input}
        readOnly
        label={t('address.label')}
        placeholder={t('addresses.choose')}
        value={text}
        error={error}
        trailing={change}
        style={{ textOverflow: 'ellipsis', background: 'none' }}
        onClick={() => setChoosing(true)}
      />
      {note}
      {isChoosing && (
        <Dialog
          title={t('addresses.deliveryTo')}
          closeLabel={t('shell.close')}
          footer={add}
          onClose={() => setChoosing(false)}
        >
          <QueryView query={query} skeleton={<Skeleton height={112} />}>
            {(addresses) =>
              addresses.length > 0 ? (
                <List>{addresses.map(row)}</List>
              ) : (
                <EmptyState icon={<MapPin />}>{t('addresses.empty')}</EmptyState>
              )
            }
          </QueryView>
        </Dialog>
      )}
    </Stack>
  );
}
