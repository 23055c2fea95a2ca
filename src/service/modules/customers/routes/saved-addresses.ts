import { isDeepStrictEqual } from 'node:util';
import type { InferInput, InferOutput } from 'valibot';
import { isEmail, isPhone, normaliseEmail, normalisePhone } from '../../../../domain/customer/typed-input';
import {
  delCustomerAddress,
  getAddressByCid,
  saveCustomerAddress,
  updateCustomerAddress,
  userDefaultAddress,
  type addressFields,
  type savedAddress,
} from '../../../../wire/customers/saved-addresses';
import type { CallContext } from '../../../context';
import { answer, type Route } from '../../../platform/http/answer';
import { flagOf } from '../../../platform/http/wire-values';
import { Refusal } from '../../../platform/refusal';
import { savedAddresses, withLifetime, type Address } from '../saved/addresses';
import { ownerOf } from '../saved/owner';
import type { Saved } from '../store/saved-details';

function readAddress(request: InferOutput<typeof addressFields>): Address {
  const { street, city, stateProvince, zipPostalCode, country, lat, lon } = request;
  const text = request.allAddress.trim();
  const phone = normalisePhone(request.phone);
  const email = normaliseEmail(request.email);
  if (!text) throw new Refusal('invalidInput', 'Please enter your city or street！', { reason: 'addressMissing' });
  if (phone && !isPhone(phone))
    throw new Refusal('invalidInput', 'Please enter a valid phone number.', { reason: 'badPhone' });
  if (email && !isEmail(email))
    throw new Refusal('invalidInput', 'Please enter a valid email address.', { reason: 'badEmail' });
  return {
    text,
    parts: { street, city, state: stateProvince, zip: zipPostalCode, country },
    floor: request.unit.trim(),
    accessCode: request.accessPassword.trim(),
    contact: { name: request.name.trim(), phone, email },
    position: lat === undefined || lon === undefined ? null : { lat, lon },
    provider: request.provider,
  };
}

function addressView(address: Saved<Address>): InferInput<typeof savedAddress> {
  const { state, zip, ...parts } = address.parts;
  return {
    addressId: address.id,
    allAddress: address.text,
    ...parts,
    stateProvince: state,
    zipPostalCode: zip,
    unit: address.floor,
    accessPassword: address.accessCode,
    ...address.contact,
    ...address.position,
    provider: address.provider,
    defaultAddress: flagOf(address.isDefault),
  };
}

async function addressViews(context: CallContext): Promise<InferInput<typeof savedAddress>[]> {
  return (await savedAddresses.all(ownerOf(context))).map(addressView);
}

export const savedAddressRoutes: Route[] = [
  answer(getAddressByCid, (_request, context) => addressViews(context)),

  answer(userDefaultAddress, async (_request, context) => (await addressViews(context))[0] ?? null),

  answer(saveCustomerAddress, async (request, context) => {
    const address = withLifetime(readAddress(request), context.now());
    const isSame = ({ text, floor, accessCode, contact }: Address): boolean =>
      isDeepStrictEqual(
        [text, floor, accessCode, contact],
        [address.text, address.floor, address.accessCode, address.contact],
      );
    return (await savedAddresses.add(ownerOf(context), address, request.defaultAddress === 1, isSame)).id;
  }),

  answer(updateCustomerAddress, async (request, context) => {
    const owner = ownerOf(context);
    const old = await savedAddresses.get(owner, request.addressId);
    const address = withLifetime(readAddress(request), context.now(), old);
    await savedAddresses.replace(owner, old.id, address, request.defaultAddress === 1);
    return true;
  }),

  answer(delCustomerAddress, async ({ id }, context) => {
    await savedAddresses.remove(ownerOf(context), id);
    return true;
  }),
];
