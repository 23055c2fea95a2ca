import { addressLine, type Address, type Position } from '../../../domain/places/address';
import type { Contact } from '../../../domain/order/order';
import {
  delCustomerAddress,
  getAddressByCid,
  saveCustomerAddress,
  updateCustomerAddress,
} from '../../../wire/customers/saved-addresses';
import type { CallOptions, Client } from '../client/client';

export interface SavedAddress {
  /** Empty until it has been saved. */
  id: string;
  /** It has no position once the service has had to forget it. */
  place: Omit<Address, keyof Position> & Partial<Position>;
  floor: string;
  accessCode: string;
  contact: Contact;
  isDefault: boolean;
}

export async function fetchAddresses(client: Client): Promise<SavedAddress[]> {
  const list = await client.call(getAddressByCid, {}, { quiet: true, parallel: true });
  return list.map(({ street, city, lat, lon, name, phone, email, ...sent }) => {
    const parts = { street, city, state: sent.stateProvince, zip: sent.zipPostalCode };
    const provider = sent.provider === 'google' ? 'google' : '';
    return {
      id: sent.addressId,
      place: { ...parts, text: sent.allAddress || addressLine(parts), lat, lon, provider },
      floor: sent.unit,
      accessCode: sent.accessPassword,
      contact: { name, phone, email },
      isDefault: sent.defaultAddress === 1,
    };
  });
}

/** Gives its id, or nothing from a service that does not say. */
export async function saveAddress(client: Client, address: SavedAddress, options?: CallOptions): Promise<string> {
  const { text, street, city, state, zip, lat, lon, provider } = address.place;
  const fields = {
    ...address.contact,
    allAddress: text,
    street,
    city,
    stateProvince: state,
    zipPostalCode: zip,
    country: 'US',
    lat,
    lon,
    provider,
    unit: address.floor,
    accessPassword: address.accessCode,
    defaultAddress: Number(address.isDefault),
  };
  if (!address.id) return client.call(saveCustomerAddress, fields, options);
  await client.call(updateCustomerAddress, { ...fields, addressId: address.id }, options);
  return address.id;
}

export async function deleteAddress(client: Client, id: string): Promise<void> {
  await client.call(delCustomerAddress, { id });
}
