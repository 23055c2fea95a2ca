import type { AddressProvider } from '../../platform/address-provider';
import { createAddressSearch } from '../../platform/address-search';
import { merchantStore } from '../menu/merchant-store';
import { perStorefront, type Storefront } from '../storefront';
import { reportProblem } from '../shell/report';

const kept = perStorefront(() => new Map<string, AddressProvider>());

/** The provider that the attributes and settings name at this moment. It is kept, and so remembers a failed Google. */
export function addressProvider(storefront: Storefront): AddressProvider {
  const { googleMapsKey, geocoderUrl } = storefront.config.getState();
  const { merchant, settings } = merchantStore(storefront).getState();
  const peliasUrl = geocoderUrl || settings.geocoderUrl;
  const key = `${googleMapsKey} ${peliasUrl}`;
  const provider =
    kept(storefront).get(key) ??
    createAddressSearch({
      googleKey: googleMapsKey,
      peliasUrl,
      near: merchant?.position ?? null,
      onFailure: (message) => reportProblem(storefront, 'addressSearch', message),
    });
  kept(storefront).set(key, provider);
  return provider;
}
