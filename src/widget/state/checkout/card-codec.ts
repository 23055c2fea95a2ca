import type { CardCodec } from '../config';
import type { Storefront } from '../storefront';

// Only digits and masks pass through it.
const BASE64: CardCodec = { encode: (plain) => btoa(plain), decode: (encoded) => atob(encoded) };

export function cardCodecOf({ config }: Storefront): CardCodec {
  return config.getState().cardCodec ?? BASE64;
}
