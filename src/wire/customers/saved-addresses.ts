import * as v from 'valibot';
import { defineCall } from '../call';
import { flag, id, listOf, nothing, sentId, text, textUpTo, wholeNumber } from '../fields';
import { position } from '../ordering/order-request';

export const addressFields = v.object({
  /** Who receives the order. */
  name: textUpTo(100),
  phone: textUpTo(30),
  email: textUpTo(254),
  allAddress: textUpTo(300),
  street: textUpTo(200),
  city: textUpTo(100),
  stateProvince: textUpTo(100),
  zipPostalCode: textUpTo(20),
  country: textUpTo(100),
  ...position,
  unit: textUpTo(30),
  accessPassword: textUpTo(30),
  defaultAddress: v.optional(wholeNumber(0, 1), 0),
  /** Who found the coordinates. Those from `google` are dropped after 30 days, as Google's terms ask. */
  provider: textUpTo(20),
});

export const savedAddress = v.object({
  addressId: id,
  name: text,
  phone: text,
  email: text,
  allAddress: text,
  street: text,
  city: text,
  stateProvince: text,
  zipPostalCode: text,
  country: text,
  lat: v.optional(v.number()),
  lon: v.optional(v.number()),
  unit: text,
  accessPassword: text,
  defaultAddress: flag,
  provider: text,
});

export const getAddressByCid = defineCall({
  method: 'GET',
  path: '/CustomerAddressServe/getAddressByCid',
  kind: 'read',
  access: 'login',
  request: nothing,
  reply: listOf(savedAddress),
});

export const userDefaultAddress = defineCall({
  method: 'GET',
  path: '/CustomerAddressServe/userDefaultAddress',
  kind: 'read',
  access: 'login',
  request: nothing,
  reply: v.nullish(savedAddress),
});

export const saveCustomerAddress = defineCall({
  method: 'POST',
  path: '/CustomerAddressServe/saveCustomerAddress',
  kind: 'write',
  access: 'login',
  request: addressFields,
  /** The new address's id. */
  reply: text,
});

export const updateCustomerAddress = defineCall({
  method: 'POST',
  path: '/CustomerAddressServe/updateCustomerAddress',
  kind: 'write',
  access: 'login',
  request: v.object({ ...addressFields.entries, addressId: sentId }),
  reply: v.nullish(v.boolean()),
});

export const delCustomerAddress = defineCall({
  method: 'POST',
  path: '/CustomerAddressServe/delCustomerAddress',
  kind: 'write',
  access: 'login',
  request: v.object({ id: sentId }),
  reply: v.nullish(v.boolean()),
});
